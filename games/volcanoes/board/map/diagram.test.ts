import { expect, test } from 'vitest';
import { diagram } from './diagram.ts';

test("the rule book's picture is the map as it is drawn today", async () => {
  await expect(diagram()).toMatchFileSnapshot('../../board.svg');
});
