import { expect, test } from 'vitest';
import { limits } from '../../protocol/limits.ts';
import { sheetOf, workbook } from '../../test/support/workbook.ts';
import { readTeams, tokensText } from './teams.ts';

const read = async (file) => (await readTeams(Buffer.from(file))).map(({ name, contact }) => [name, contact]);
const teams = [
  ['Zoë, Inc', 'z@example.org'],
  ['007', ''],
];

test.each([
  ['a CSV', 'team,email\n"Zoë, Inc",z@example.org\n007,\n'],
  [
    "Excel's, in Europe",
    Buffer.from('sep=;\r\nContact;Team Name;;\r\nz@example.org;Zoë, Inc;;\r\n;;;\r\n;007;;\r\n', 'latin1'),
  ],
  ["Excel's Unicode text", Buffer.from('\ufeffNAME\tE-mail\r\nZoë, Inc\tz@example.org\r\n 007 \t\r\n', 'utf16le')],
  ['a table under a title', 'Teams\n\n#,Team,Contact\n1,"Zoë, Inc",z@example.org\n#,Team,Contact\n2,007,'],
  [
    "Google Forms'",
    '"Timestamp","Username","Name","Team members","What is your team\'s name? (short, please)"\n"2026/03/01 9:00:00 AM GMT","z@example.org","Z","Z\nY","Zoë, Inc"\n"2026/03/01","","X","X","007"',
  ],
  ['a pasted', '```csv\nteam,email\n"Zoë, Inc",z@example.org\n007,\n```\n'],
  ['a list with addresses', '"Zoë, Inc", z@example.org\n007'],
  [
    'a workbook',
    workbook(
      sheetOf([['Sign-ups'], ['Email', 'Name', 'Team name'], ['z@example.org', 'Z', 'Zoë, Inc'], ['', 'X', '007 ']]),
    ),
  ],
])('%s file is read', async (_, file) => {
  expect(await read(file)).toEqual(teams);
});

test.each(['', 'Team\n', 'Spring contest\n\nTeam name\n'])(
  'a list of names under %j loses none of them',
  async (head) => {
    const names = ['Best Team Name', 'Veni, Vidi, Vici', 'Name', 'a|b', 'The "Bots"'];
    expect(await read(head + names.join('\n'))).toEqual(names.map((name) => [name, '']));
  },
);

test('rows are numbered as in a spreadsheet, and one with no name is not passed over', async () => {
  expect(await readTeams(Buffer.from('Team,Email\n\nA,\n,b@example.org'))).toEqual([
    { name: 'A', contact: '', row: 3 },
    { name: '', contact: 'b@example.org', row: 4 },
  ]);
});

test.each([
  ['', /lists no team/],
  ['Team,Email\n', /lists no team/],
  ['Equipo,Correo\nA,a@example.org', /no column is headed "Team", and row 1 has "Equipo", "Correo"/],
  ['Team,Email,team\nA,,B', /the columns "Team" and "team" could each/],
  ['Team,Email\n"A,a@example.org\nB,', /not a well-formed table/],
  ['{\\rtf1\\ansi A\nB}', /not a table that can be read/],
  [Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]), /not a table that can be read; give a CSV/],
  ['PK\x03\x04', /cannot read this spreadsheet/],
  ['Contact\nann@example.org\n', /no column is headed "Team", and row 2/],
])('%j is refused', async (file, words) => {
  await expect(read(file)).rejects.toThrow(words);
});

test('a file may list as many teams as a contest may have', async () => {
  const list = (count) => `Team\n${Array.from({ length: count }, (_, at) => `t${at}`).join('\n')}`;
  expect(await read(list(limits.contestTeams))).toHaveLength(limits.contestTeams);
  await expect(read(list(limits.contestTeams + 1))).rejects.toMatchObject({ code: 'too-large' });
});

test('the file of tokens has no formulas, and gives the same teams if it is imported', async () => {
  const rows = [
    { name: '=1+1', contact: '+44 20', token: 'abc' },
    { name: 'Zoë "Z"', contact: 'a,\nb', token: 'def' },
  ];
  expect(tokensText(rows)).toBe('\ufeffTeam,Contact,Token\n\'=1+1,\'+44 20,abc\n"Zoë ""Z""","a,\nb",def\n');
  expect(await read(tokensText(rows))).toEqual(rows.map(({ name, contact }) => [name, contact]));
});
