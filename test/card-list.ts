// `npm run cards`: writes Ascension's card list from its content.
import { writeFileSync } from 'node:fs';
import { cardList } from '../games/ascension/card-list.ts';

writeFileSync(new URL('../games/ascension/cards.md', import.meta.url), cardList());
