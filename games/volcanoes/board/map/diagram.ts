import { tileName, tileNames } from '../../tiles.ts';
import { centre, coordinates, mapHeight, mapWidth, outline, seams } from './hemispheres.ts';

const captions = [
  {
    x: mapWidth - 200,
    y: 40,
    lines: ['The northern half, from above.', 'Under each name is the index', 'of that tile in view.board.'],
  },
  {
    x: 22,
    y: mapHeight - 76,
    lines: ['The southern half, from below.', 'A name outside the rim is the', 'neighbour across that edge.'],
  },
];

/** The empty map as an SVG file, for the rule book. It has a background, so that it reads on a dark page too. */
export function diagram(): string {
  const grounds = tileNames.map((name, tile) => {
    const fill = name.startsWith('N') ? '#e9e5da' : '#dbe4ea';
    return `<polygon points="${coordinates(...outline(tile))}" fill="${fill}" stroke="#fff" stroke-width="2"/>`;
  });
  const labels = tileNames.map(
    (name, tile) =>
      `<text transform="translate(${coordinates(centre(tile))})" font-weight="bold">${name}` +
      `<tspan x="0" y="13" font-size="11" font-weight="normal">${tile}</tspan></text>`,
  );
  const signs = seams.map(
    ({ across, spot, tilt }) =>
      `<text transform="translate(${coordinates(spot)}) rotate(${tilt})" y="4" font-size="11" font-style="italic">` +
      `${tileName(across)}</text>`,
  );
  const notes = captions.flatMap(({ x, y, lines }) =>
    lines.map((line, row) => `<text x="${x}" y="${y + 18 * row}" text-anchor="start">${line}</text>`),
  );
  const parts = [
    '<!-- Drawn by board/map/diagram.ts. To refresh it: npx vitest run games/volcanoes/board -u -->',
    '<title>The 80 tiles of Volcanoes, with their names and indexes</title>',
    `<rect width="${mapWidth}" height="${mapHeight}" rx="8" fill="#fff"/>`,
    ...grounds,
    ...labels,
    ...signs,
    ...notes,
  ];
  const size = `width="${mapWidth}" height="${mapHeight}" viewBox="0 0 ${mapWidth} ${mapHeight}"`;
  const lettering = 'font-family="Arial, sans-serif" font-size="13" text-anchor="middle" fill="#1b1f27"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${lettering}>\n  ${parts.join('\n  ')}\n</svg>\n`;
}
