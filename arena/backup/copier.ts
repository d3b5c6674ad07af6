// The process that copies the database for `archiveOf`. It answers with null or with why it failed. Its folder goes
// when the server lets go, which a server that is killed does too.
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { explainStoreError } from '../store/errors.ts';
import { snapshot } from './snapshot.ts';

const [source = '', target = ''] = process.argv.slice(2);
process.on('exit', () => rmSync(dirname(target), { recursive: true, force: true }));
process.on('disconnect', () => process.exit());
const problem = await snapshot(source, target).then(() => null, explainStoreError);
process.send?.(problem, () => {});
