import { join } from 'node:path';
import { Refusal } from '../../protocol/refusal.ts';
import { isFile } from '../records/user-file.ts';
import { bundle } from './bundle.ts';
import { rulesIn } from './load.ts';

/** The module that tells a page of a game: it exports `rules`, and `drawing` or the `problem` with it. */
export async function pageModule(folder: string): Promise<string> {
  const { file, name } = rulesIn(folder);
  const rules = `export { ${name} as rules } from './${file}';`;
  const board = ['board.tsx', 'board.ts'].find((candidate) => isFile(join(folder, candidate)));
  const entries = [...(board ? [`${rules} export { drawing } from './${board}';`] : []), rules];
  let problem: string | undefined;
  for (const entry of entries) {
    try {
      const { js, css } = await bundle(folder, entry, 'page');
      return `${js}\n${exporting({ css, problem })}`;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem ??= error.message;
    }
  }
  return exporting({ problem });
}

function exporting(extras: { css?: string; problem?: string }): string {
  return `export default ${JSON.stringify(extras)};\n`;
}
