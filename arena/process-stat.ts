import { readFileSync } from 'node:fs';

/** '' for a process that is gone, and on systems other than Linux. */
export function readProc(pid: string, file: 'stat' | 'environ'): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

export interface ProcessStat {
  pid: number;
  alive: boolean;
  parent: number;
  group: number;
  /** In clock ticks since the machine started; NaN where that is not known. */
  startedAt: number;
}

export function statOf(pid: string): ProcessStat {
  const stat = readProc(pid, 'stat');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return {
    pid: Number(pid),
    alive: stat !== '' && fields[0] !== 'Z',
    parent: Number(fields[1]),
    group: Number(fields[2]),
    startedAt: Number(fields[19]),
  };
}
