import { statSync } from 'node:fs';

/** Whether an `id|file` argument is a file: there is one by that name, or it reads like the name of one. */
export function namesFile(target: string): boolean {
  return (
    /[/\\]|\.(json|[ct]sv|txt|xlsx)$/i.test(target) || statSync(target, { throwIfNoEntry: false })?.isFile() === true
  );
}
