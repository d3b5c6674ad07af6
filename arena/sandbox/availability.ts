import { once } from 'node:events';
import { release } from 'node:os';
import { messageOf } from '../../protocol/refusal.ts';
import { botFolder, isRoot } from './confinement.ts';
import { libraryFolder } from './library.ts';
import { usualSandbox } from './limits.ts';
import { findProgram } from './paths.ts';
import { Sandbox } from './sandbox.ts';
import { seccompFilter } from './seccomp.ts';
import { systemPrograms } from './toolchains.ts';
import { thisMachine } from './view.ts';

const trialMs = 60_000;

/** What can be told without trying. */
function lack(): string | undefined {
  if (process.platform !== 'linux') return 'the sandbox needs Linux; use a Linux machine, or a virtual one';
  if (!seccompFilter()) return `the sandbox needs an x64 or arm64 processor, and this one is ${process.arch}`;
  if (!findProgram('bwrap')) return 'there is no bwrap on the PATH; install bubblewrap (apt install bubblewrap)';
  const missing = ['prlimit', ...(isRoot() ? ['setpriv'] : [])].find((name) => !findProgram(name, systemPrograms));
  if (missing) return `there is no ${missing} in /usr/bin; install util-linux (apt install util-linux)`;
  const [major = 0, minor = 0] = release().split('.').map(Number);
  if (major * 1000 + minor >= 5014) return undefined;
  return `the sandbox needs Linux 5.14 or later, to count each bot's processes apart, and this is ${release()}`;
}

/** What to do about the words that a trial failed with. */
function explain(words: string): string {
  if (/Unknown option/.test(words)) return `this bubblewrap is too old; install 0.8 or later (${words})`;
  if (/setuid/.test(words) && !isRoot()) return `this bubblewrap is setuid; install one that is not (${words})`;
  if (/mount proc/.test(words)) {
    return `a part of /proc is covered, as by a container or by systemd's ProtectKernelTunables; run it without that (${words})`;
  }
  if (/EACCES|setpriv: .*Permission denied/.test(words)) {
    return `Node and Matchyard must be readable by every user; run "chmod -R a+rX" on their folders (${words})`;
  }
  if (
    !/namespace|uid map|RTM_NEWADDR|Operation not permitted|Permission denied/.test(words) ||
    /^prlimit/.test(words)
  ) {
    return `a trial of the sandbox failed: ${words}`;
  }
  const remedy = isRoot()
    ? 'this root may not make namespaces, as in a container; give it CAP_SYS_ADMIN and CAP_NET_ADMIN, or use a virtual machine'
    : 'user namespaces are off or restricted; with sysctl, set user.max_user_namespaces above 0, and where they exist, ' +
      'kernel.unprivileged_userns_clone to 1 and kernel.apparmor_restrict_unprivileged_userns to 0';
  return `${remedy} (${words})`;
}

/** Starts Node in a sandbox as a bot would be started, and gives the words that it failed with. */
async function trial(): Promise<string | undefined> {
  const read = `try { fs.readFileSync('${libraryFolder}/dist/sdk/index.js') }
    catch (error) { console.error(error.message); process.exitCode = 1 }`;
  const sandbox = new Sandbox({
    machine: await thisMachine(),
    limits: usualSandbox,
    mounts: ['--dir', botFolder],
    script: 'exec "$@"',
    args: [process.execPath, '--eval', read],
  });
  let words = '';
  for (const stream of sandbox.child.stdio?.slice(1, 4) ?? []) stream?.on('data', (text) => (words += text));
  try {
    const [code] = await once(sandbox.child, 'close', { signal: AbortSignal.timeout(trialMs) });
    if (code === 0 && sandbox.stands) return undefined;
    return words.trim().split('\n')[0] || (sandbox.trouble()?.what ?? `Node exited with code ${code}`);
  } finally {
    await sandbox.end();
  }
}

async function findProblem(): Promise<string | undefined> {
  const lacking = lack();
  if (lacking) return lacking;
  const words = await trial().catch(messageOf);
  return words === undefined ? undefined : explain(words);
}

let problem: Promise<string | undefined> | undefined;

/** Why there is no working sandbox here, and what to do about it. It tries one, once in the life of this process. */
export function sandboxProblem(): Promise<string | undefined> {
  problem ??= findProblem();
  return problem;
}
