import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attackHits, coneTiles, hasClearShot, lineOfFire, mirror, pileAt, wallAt, winter } from './index.ts';
import { attack, barricade, move, Position, use } from './staging.ts';

const armed = (gear, more = {}) => [{ x: 5, y: 5, gear, ...more }];
const healths = ({ state }) => state.zombies.map(({ health }) => health);

describe('weapons', () => {
  test.each([
    [undefined, 1, { damage: 2, endurance: 10, junk: 0, noise: 1 }],
    ['machete', 1, { damage: 5, endurance: 15, junk: 0, noise: 1 }],
    ['pistol', 4, { damage: 5, endurance: 10, junk: 2, noise: 5 }],
    ['huntingRifle', 10, { damage: 10, endurance: 10, junk: 5, noise: 20 }],
  ])('%s reaches %i, with %j', (weapon, range, { damage, endurance, junk, noise }) => {
    const zombies = [
      { x: 5 + range, y: 5 },
      { x: 4, y: 5 + range },
    ];
    const at = new Position({ blue: armed(weapon ? [weapon] : [], { junk: 5 }), zombies });
    expect(at.refusal(attack(4, 5 + range, weapon))).toMatch(`is ${range + 1} from survivor 1`);
    expect(at.act(attack(5 + range, 5, weapon)).slice(0, 2)).toMatchObject([
      { type: 'attack', unit: 1, from: { x: 5, y: 5 }, at: zombies[0], weapon: weapon ?? null },
      { type: 'hurt', unit: 41, seat: null, cause: range > 1 ? 'shot' : 'blow', damage, health: 10 - damage },
    ]);
    expect(at.unit(1)).toMatchObject({ endurance: 100 - endurance, junk: 5 - junk, noise, actionsLeft: 2 });
  });

  test('a shotgun hits everyone in its cone for 5, friends too, at 3 junk and 10 noise', () => {
    const zombies = [
      { x: 6, y: 5 },
      { x: 7, y: 5 },
      { x: 6, y: 4 },
      { x: 7, y: 4 },
      { x: 8, y: 5 },
      { x: 5, y: 4 },
    ];
    const at = new Position({ blue: [...armed(['shotgun'], { junk: 3 }), { x: 6, y: 6 }], zombies });
    at.act(attack(6, 5, 'shotgun'));
    expect(healths(at)).toEqual([5, 5, 5, 10, 10, 10]);
    expect(at.unit(2).health).toBe(5);
    expect(at.unit(1)).toMatchObject({ endurance: 90, junk: 0, noise: 10 });
    expect(at.refusal(attack(6, 5, 'shotgun'))).toBe('that takes 3 junk, and survivor 1 has 0');
  });

  test('a cone turns with its aim, and stops at the edge of the map', () => {
    expect(coneTiles({ x: 0, y: 5 }, { x: 0, y: 4 })).toEqual([
      { x: 0, y: 4 },
      { x: 0, y: 3 },
      { x: 1, y: 4 },
    ]);
  });

  test('an attack needs its weapon, and a zombie, an enemy or a wall to hit', () => {
    const at = new Position({
      blue: [...armed(['pistol', 'shotgun'], { junk: 5 }), { x: 6, y: 5 }],
      walls: [{ x: 5, y: 4 }],
    });
    expect(at.refusal(attack(5, 4, 'machete'))).toBe('survivor 1 carries no machete');
    expect(at.refusal(attack(4, 5))).toBe('there is no zombie, enemy or wall on (4, 5)');
    expect(at.refusal(attack(6, 5))).toBe('survivor 2 on (6, 5) is your own');
    expect(at.refusal(attack(5, 4, 'pistol'))).toBe('there is no zombie or enemy on (5, 4)');
    expect(at.refusal(attack(6, 5, 'shotgun'))).toBe('the cone through (6, 5) reaches no zombie or enemy');
    expect(at.refusal(attack(7, 5, 'shotgun'))).toMatch('pointing a shotgun needs a neighbouring tile');
    expect(winter.legal(at.state, 0).filter(({ type }) => type === 'attack')).toEqual([attack(5, 4)]);
  });
});

describe('the line of fire', () => {
  const from = { x: 5, y: 5 };
  const clear = (to, walls) => hasClearShot(new Position({ walls }).state, from, to);

  test('has each tile that the line passes through', () => {
    expect(lineOfFire(from, { x: 7, y: 6 })).toEqual([
      { x: 6, y: 5 },
      { x: 6, y: 6 },
      { x: 7, y: 6 },
    ]);
    expect(lineOfFire(from, { x: 8, y: 6 })).toEqual([
      { x: 6, y: 5 },
      { x: 7, y: 6 },
      { x: 8, y: 6 },
    ]);
  });

  test('is the same both ways, and on both halves', () => {
    const tile = fc.record({ x: fc.nat(39), y: fc.nat(19) });
    const symmetric = (a, b) => {
      expect([a, ...lineOfFire(a, b)]).toEqual([b, ...lineOfFire(b, a)].reverse());
      expect(lineOfFire(mirror(a), mirror(b))).toEqual(lineOfFire(a, b).map(mirror));
    };
    fc.assert(fc.property(tile, tile, symmetric), { seed: 1 });
  });

  test('grazes one corner, but does not pass between two', () => {
    expect(clear({ x: 7, y: 7 }, [{ x: 6, y: 5 }])).toBe(true);
    expect(
      clear({ x: 7, y: 7 }, [
        { x: 6, y: 5 },
        { x: 5, y: 6 },
      ]),
    ).toBe(false);
    expect(clear({ x: 7, y: 7 }, [{ x: 6, y: 6 }])).toBe(false);
  });

  test('walls stop bullets, and units do not', () => {
    const zombies = [
      { x: 7, y: 5 },
      { x: 6, y: 6 },
      { x: 5, y: 6 },
      { x: 5, y: 8 },
    ];
    const at = new Position({ blue: armed(['pistol', 'shotgun'], { junk: 5 }), zombies, walls: [{ x: 6, y: 5 }] });
    expect(at.refusal(attack(7, 5, 'pistol'))).toBe('a wall blocks the line of fire from (5, 5) to (7, 5)');
    expect(attackHits(at.state, from, { x: 6, y: 5 }, 'shotgun')).toEqual({ units: [at.unit(42)], walls: [] });
    expect(attackHits(at.state, from, { x: 5, y: 8 })).toEqual({ units: [], walls: [] });
    at.act(attack(5, 8, 'pistol'));
    expect(healths(at)).toEqual([10, 10, 10, 5]);
  });
});

describe('walls', () => {
  test('a barricade turns 5 junk into 5 health for 2 noise, and adds to a wall', () => {
    const at = new Position({ blue: armed([], { junk: 10 }) });
    expect(at.act(barricade(6, 5), barricade(6, 5)).map(({ health }) => health)).toEqual([5, 10]);
    expect(at.state.walls).toEqual([{ x: 6, y: 5, health: 10 }]);
    expect(at.unit(1)).toMatchObject({ junk: 0, noise: 4, endurance: 100, actionsLeft: 1 });
    expect(at.refusal(barricade(6, 5))).toBe('that takes 5 junk, and survivor 1 has 0');
  });

  test.each(['piles', 'radios', 'fires', 'flags'])('none goes on %s', (list) => {
    const at = new Position({ blue: armed([], { junk: 5 }), [list]: [{ x: 6, y: 5 }] });
    expect(at.refusal(barricade(6, 5))).toBe('a wall cannot go on the pile, radio, fire or flag on (6, 5)');
  });

  test('none goes on a unit, or out of reach', () => {
    const at = new Position({ blue: armed([], { junk: 5 }), orange: [{ x: 6, y: 5 }] });
    expect(at.refusal(barricade(6, 5))).toBe('(6, 5) is taken by Orange 21');
    expect(at.refusal(barricade(6, 6))).toMatch('a barricade needs a neighbouring tile');
  });

  test('one blocks the way until its health is 0', () => {
    const at = new Position({ blue: armed(['machete']), walls: [{ x: 6, y: 5, health: 6 }] });
    at.act(attack(6, 5, 'machete'));
    expect(at.refusal(move(6, 5))).toBe('there is a wall on (6, 5)');
    expect(at.act(attack(6, 5)).at(-1)).toEqual({ type: 'wallHit', at: { x: 6, y: 5 }, damage: 2, health: 0 });
    expect(at.refusal(move(6, 5))).toBeUndefined();
  });
});

describe('death', () => {
  const victim = (gear) => [
    { x: 6, y: 5, health: 2, food: 3, junk: 4, gear, hasFlag: true },
    { x: 39, y: 19 },
  ];

  test('a survivor rises with its gear and its id, and drops the rest; its flag founds no base', () => {
    const at = new Position({ orange: victim(['machete']) });
    expect(at.act(attack(6, 5)).at(-1)).toMatchObject({
      type: 'death',
      unit: 21,
      seat: 1,
      rises: true,
      dropped: { food: 3, junk: 4, gear: [], flag: true },
    });
    expect(at.state).toMatchObject({
      zombies: [{ id: 21, x: 6, y: 5, health: 10, gear: ['machete'] }],
      piles: [{ x: 6, y: 5, food: 3, junk: 4, gear: [] }],
      flags: [{ seat: 1, x: 6, y: 5, planted: false }],
      food: [0, 0],
      founded: [false, false],
      walls: [],
    });
  });

  test('in a radiation suit it stays dead, and its gear falls', () => {
    const at = new Position({ orange: victim(['machete', 'radiationSuit']) });
    at.act(attack(6, 5));
    expect(at.state.zombies).toEqual([]);
    expect(pileAt(at.state, { x: 6, y: 5 }).gear).toEqual(['machete', 'radiationSuit']);
  });

  test('a zombie drops its gear', () => {
    const at = new Position({ zombies: [{ x: 6, y: 5, health: 1, gear: ['backpack', 'shotgun'] }] });
    at.act(attack(6, 5));
    expect(at.state).toMatchObject({ zombies: [], piles: [{ x: 6, y: 5, gear: ['backpack', 'shotgun'] }] });
  });
});

describe('gear that is used', () => {
  test('a first aid kit heals its user or a neighbour by 5, to 10 at most, and is used up', () => {
    const at = new Position({
      blue: [
        ...armed(['firstAidKit', 'firstAidKit'], { health: 8 }),
        { x: 6, y: 5, health: 1 },
        { x: 5, y: 6 },
        { x: 7, y: 5, health: 1 },
      ],
    });
    expect(at.refusal(use('firstAidKit'))).toBe('the first aid kit needs a target: give a tile as "at"');
    expect(at.refusal(use('firstAidKit', { x: 5, y: 6 }))).toBe('there is nobody hurt on (5, 6)');
    expect(at.refusal(use('firstAidKit', { x: 7, y: 5 }))).toMatch('needs a neighbouring tile');
    at.act(use('firstAidKit', { x: 6, y: 5 }), use('firstAidKit', { x: 5, y: 5 }));
    expect(at.unit(2).health).toBe(6);
    expect(at.unit(1)).toMatchObject({ health: 10, gear: [], noise: 0, endurance: 100, actionsLeft: 1, acted: true });
    expect(at.refusal(use('firstAidKit', { x: 6, y: 5 }))).toBe('survivor 1 carries no first aid kit');
  });

  test('firstAidHealing sets how much', () => {
    const at = new Position({ blue: armed(['firstAidKit'], { health: 1 }), settings: { firstAidHealing: 2 } });
    expect(at.act(use('firstAidKit', { x: 5, y: 5 })).at(-1)).toMatchObject({ type: 'heal', amount: 2, health: 3 });
  });

  test('an energy drink restores all endurance, and is used up', () => {
    const at = new Position({ blue: armed(['energyDrink', 'energyDrink'], { endurance: 0 }) });
    expect(at.refusal(use('energyDrink', { x: 5, y: 5 }))).toBe('the energy drink takes no target: leave out "at"');
    at.act(use('energyDrink'));
    expect(at.unit(1)).toMatchObject({ endurance: 100, gear: ['energyDrink'] });
    expect(at.refusal(use('energyDrink'))).toBe('survivor 1 already has 100 endurance');
  });

  test('a megaphone makes 100 noise, and is kept', () => {
    const at = new Position({ blue: armed(['megaphone']) });
    at.act(use('megaphone'));
    expect(at.unit(1)).toMatchObject({ noise: 100, gear: ['megaphone'] });
  });

  test('a molotov flies up to 3 tiles, over walls, and burns whoever is there for 4', () => {
    const at = new Position({ blue: armed(['molotov']), walls: [{ x: 6, y: 5 }], zombies: [{ x: 8, y: 5 }] });
    expect(at.refusal(use('molotov', { x: 9, y: 5 }))).toMatch('a molotov needs a tile 1 to 3 away');
    expect(at.refusal(use('molotov', { x: 6, y: 5 }))).toBe('there is a wall on (6, 5)');
    at.act(use('molotov', { x: 8, y: 5 }));
    expect(healths(at)).toEqual([6]);
    expect(at.unit(1)).toMatchObject({ gear: [], endurance: 90, noise: 2 });
  });

  test('a fire burns each unit that steps in, not one that stays, and lasts 10 turns', () => {
    const at = new Position({ blue: armed(['molotov']) });
    at.act(use('molotov', { x: 6, y: 5 }), move(6, 5), move(7, 5), move(6, 5));
    at.endTurns(9);
    expect(at.unit(1).health).toBe(2);
    expect(at.state.fires).toEqual([{ x: 6, y: 5, lastTurn: 10 }]);
    expect(at.endTurns()).toContainEqual({ type: 'fireOut', at: { x: 6, y: 5 } });
    expect(at.state.fires).toEqual([]);
  });

  test('a second molotov renews a fire for fireTurns', () => {
    const at = new Position({
      blue: armed(['molotov']),
      fires: [{ x: 6, y: 5, lastTurn: 5 }],
      turn: 5,
      settings: { fireTurns: 3 },
    });
    at.act(use('molotov', { x: 6, y: 5 }));
    expect(at.state.fires).toEqual([{ x: 6, y: 5, lastTurn: 7 }]);
  });

  test('a grenade does 10 to the units and walls on its tile and the four beside it', () => {
    const zombies = [
      { x: 8, y: 5 },
      { x: 9, y: 5 },
      { x: 9, y: 6 },
    ];
    const at = new Position({
      blue: armed(['grenade']),
      zombies,
      walls: [
        { x: 8, y: 4, health: 50 },
        { x: 7, y: 5 },
      ],
    });
    at.act(use('grenade', { x: 8, y: 5 }));
    expect(at.state.zombies).toMatchObject([{ id: 43, health: 10 }]);
    expect([wallAt(at.state, { x: 8, y: 4 }).health, at.state.walls.length]).toEqual([40, 1]);
    expect(at.unit(1)).toMatchObject({ gear: [], endurance: 90, noise: 30 });
  });

  test("adrenaline gives another turn's moves and actions", () => {
    const at = new Position({ blue: armed(['adrenaline'], { movesLeft: 1 }) });
    at.act(use('adrenaline'));
    expect(at.unit(1)).toMatchObject({ movesLeft: 5, actionsLeft: 5, gear: [] });
  });
});
