import type { VNode } from 'preact';
import { gameAddress } from '../../addresses.ts';
import { getText } from '../../api.ts';
import { Pending } from '../../shell/notice.tsx';
import { GameFrame, useLoaded } from '../game-frame.tsx';
import { Manual } from '../manual.tsx';
import { fileAddress, frontPage } from './links.ts';
import { Markdown } from './markdown.tsx';
import { outlineOf } from './outline.ts';

function RuleBook({ game }: { game: string }): VNode {
  const page = { game, file: new URLSearchParams(location.search).get('page') || frontPage };
  const { value: outline, error } = useLoaded(page.file, async () => outlineOf(await getText(fileAddress(page))));
  if (!outline) return <Pending what="the rule book" error={error} />;
  return (
    <Manual headings={[...outline.headings.values()].filter(({ level }) => level < 4)}>
      {page.file !== frontPage && (
        <p class="muted">
          <a href={gameAddress(game)}>Rule book</a> › {outline.title ?? page.file}
        </p>
      )}
      <Markdown outline={outline} page={page} />
    </Manual>
  );
}

export function RuleBookPage({ id }: { id: string }): VNode {
  return (
    <GameFrame id={id} tab="Rule book">
      {(game) => <RuleBook game={game.id} />}
    </GameFrame>
  );
}
