import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { embedGamelog } from '../../protocol/gamelog-file.ts';
import { packagePath } from '../installation.ts';

/** A script as it may stand between its tags. Both of these can only be in its strings and patterns. */
function inline(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, String.raw`\x3c`).replace(/\r\n?/g, '\n');
}

/**
 * One page that replays a match with nothing else. `gameModule` draws a game from a folder. Its policy lets the page run
 * only these scripts, and reach no host.
 */
export function replayFile(log: Gamelog, gameModule?: string): string {
  const built = (name: string): string => readFileSync(packagePath('dist/offline', name), 'utf8');
  const script = inline(built('replay.js'));
  const scripts = `'sha256-${createHash('sha256').update(script).digest('base64')}'${gameModule ? ' data:' : ''}`;
  const policy = `default-src 'none'; script-src ${scripts}; style-src 'unsafe-inline'; img-src data:; base-uri 'none'`;
  const game = gameModule && ` data-game="data:text/javascript;base64,${Buffer.from(gameModule).toString('base64')}"`;
  return `<!doctype html>
<html lang="en"${game ?? ''}>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Matchyard</title>
<link rel="icon" href="data:,">
${embedGamelog(log)}
<style>${built('replay.css')}</style>
</head>
<body>
<noscript>This replay needs JavaScript. If this is a preview, save the file and open it in a browser.</noscript>
<script>${script}</script>
</body>
</html>
`;
}
