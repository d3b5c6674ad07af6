export const join = {
  type: 'join',
  protocol: 1,
  game: 'volcanoes',
  name: 'ada',
  seats: 2,
  seat: 0,
  settings: {},
  seed: 'fuzz',
  clock: { bankMs: 3_600_000, incrementMs: 0, turnMs: null },
  opponents: ['random'],
  legal: true,
  patches: true,
  updates: true,
};

export const notes = {
  text: 'a plan',
  search: { depth: 3, evaluation: 0.5, line: [{ tile: 'N01' }] },
  marks: [{ type: 'label', at: 'N01', text: 'here' }],
};

/** One or more of each type. */
export const botMessages = [
  join,
  { type: 'join', protocol: 1, game: 'winter', name: 'bob', room: 'ours', password: 'secret' },
  { type: 'act', id: 1, actions: [{ tile: 'N01' }], notes },
  { type: 'rejoin', protocol: 1, ticket: 'abc', legal: true },
  { type: 'resign', crash: 'Error: at line 1' },
];
