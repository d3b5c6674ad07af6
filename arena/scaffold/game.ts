import { type Files, filesIn, projectFiles } from './folder.ts';

/** What a board imports. */
export const gamePackages = ['preact'];

/** `Tile Grab 2` becomes `tile-grab-2`. */
export function idFromName(name: string): string {
  const plain = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .toLowerCase();
  return plain.replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '');
}

/** A game that plays at once. `folder` is where it will be, as a real path. */
export function gameFiles(id: string, folder: string): Files {
  const title = id.replace(/(^|-)(.)/g, (_, dash: string, letter: string) => `${dash && ' '}${letter.toUpperCase()}`);
  const named = (text: string): string =>
    text.replace(/my-game|My Game/g, (model) => (model === 'my-game' ? id : title));
  const compilerOptions = { jsx: 'react-jsx', jsxImportSource: 'preact' };
  return {
    ...Object.fromEntries(Object.entries(filesIn('sdk/templates/game')).map(([path, text]) => [path, named(text)])),
    ...projectFiles(folder, { packages: gamePackages, compilerOptions }),
    '.gitignore': 'node_modules/\n*.db*\n',
  };
}
