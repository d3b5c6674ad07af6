// The system calls that a sandbox refuses, as the classic BPF program that `bwrap --seccomp` loads.
import { constants } from 'node:os';

const { EPERM, ENOSYS, EAFNOSUPPORT } = constants.errno;

const machines: Record<string, { audit: number; column: 0 | 1 } | undefined> = {
  x64: { audit: 0xc000003e, column: 0 },
  arm64: { audit: 0xc00000b7, column: 1 },
};

/** A call's number on x64, and on arm64. */
type Call = readonly [number, number];

/** These answer as on a kernel that lacks them, so that a library falls back on something else. */
const absent: Record<string, Call> = {
  // They hold memory that belongs to no process and to no scratch space.
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  shmget: [29, 194],
  msgget: [68, 186],
  semget: [64, 190],
  mq_open: [240, 180],
  // A filter cannot read what these are asked to do.
  clone3: [435, 435],
  io_uring_setup: [425, 425],
  // They reach into other processes, or into parts of the kernel that no namespace divides.
  ptrace: [101, 117],
  process_vm_readv: [310, 270],
  process_vm_writev: [311, 271],
  pidfd_getfd: [438, 438],
  setns: [308, 268],
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  syslog: [103, 116],
  bpf: [321, 280],
  perf_event_open: [298, 241],
  userfaultfd: [323, 282],
};

const checked = {
  unshare: [272, 97],
  clone: [56, 220],
  socket: [41, 198],
  socketpair: [53, 199],
  prctl: [157, 167],
} as const;

const newUserNamespace = 0x10000000;
const setParentDeathSignal = 1;
/** Unix, IPv4, IPv6 and netlink. Others, such as a virtual machine's vsock, lead out of a network namespace. */
const families = [1, 2, 10, 16];
/** From here up are the calls of x32, which has numbers of its own for all of the above. */
const firstForeignCall = 0x40000000;

/** An operation, how many to skip if it holds and if it does not, and its operand. */
type Instruction = readonly [number, number, number, number];

const load = (offset: number): Instruction => [0x20, 0, 0, offset];
const [loadCall, loadMachine, loadFirstArgument] = [load(0), load(4), load(16)];
const allow: Instruction = [0x06, 0, 0, 0x7fff0000];
const answer = (errno: number): Instruction => [0x06, 0, 0, 0x00050000 | errno];
const ifEqual = (value: number, ...then: Instruction[]): Instruction[] => [[0x15, 0, then.length, value], ...then];
const unlessEqual = (value: number, then: Instruction): Instruction[] => [[0x15, 1, 0, value], then];
const ifAtLeast = (value: number, then: Instruction): Instruction[] => [[0x35, 0, 1, value], then];
const ifAnyOf = (bits: number, then: Instruction): Instruction[] => [[0x45, 0, 1, bits], then];

/** Undefined on a kind of processor whose calls we do not know. */
export function seccompFilter(): Buffer | undefined {
  const machine = machines[process.arch];
  if (!machine) return undefined;
  const on = (call: Call, ...then: Instruction[]): Instruction[] =>
    ifEqual(call[machine.column], loadFirstArgument, ...then);
  const noNamespace = [...ifAnyOf(newUserNamespace, answer(EPERM)), allow];
  const knownFamily = [...families.flatMap((family) => ifEqual(family, allow)), answer(EAFNOSUPPORT)];
  const program = [
    loadMachine,
    ...unlessEqual(machine.audit, answer(ENOSYS)),
    loadCall,
    ...ifAtLeast(firstForeignCall, answer(ENOSYS)),
    ...Object.values(absent).flatMap((call) => ifEqual(call[machine.column], answer(ENOSYS))),
    ...on(checked.unshare, ...noNamespace),
    ...on(checked.clone, ...noNamespace),
    ...on(checked.socket, ...knownFamily),
    ...on(checked.socketpair, ...knownFamily),
    // That signal is what ends a sandbox when the arena is killed.
    ...on(checked.prctl, ...ifEqual(setParentDeathSignal, answer(0)), allow),
    allow,
  ];
  const bytes = Buffer.alloc(program.length * 8);
  for (const [index, [operation, yes, no, operand]] of program.entries()) {
    bytes.writeUInt32LE((operation | (yes << 16) | (no << 24)) >>> 0, index * 8);
    bytes.writeUInt32LE(operand, index * 8 + 4);
  }
  return bytes;
}
