import type { VNode } from 'preact';
import type { GameInfo } from '../../protocol/api.ts';
import { plural } from '../../protocol/text.ts';
import { gameAddress, listAddress, withQuery } from '../addresses.ts';
import { fetchGames, fetchPlayedGames, getText } from '../api.ts';
import { hosted } from '../shell/hosted.ts';
import { Pending } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { seatsInWords, tabsOf, useLoaded } from './game-frame.tsx';
import { fileAddress, frontPage, targetOf } from './rule-book/links.ts';
import { coverOf, outlineOf } from './rule-book/outline.ts';

function GameCard({ game, matches }: { game: GameInfo; matches: number }): VNode {
  const page = { game: game.id, file: frontPage };
  const cover = useLoaded(game.id, async () => coverOf(outlineOf(await getText(fileAddress(page))))).value;
  const picture = cover?.picture && targetOf(cover.picture.href, page);
  return (
    <li class="card">
      <div class="cover">{picture?.kind === 'picture' && <img src={picture.address} alt="" loading="lazy" />}</div>
      <h2>
        <a class="row-link" href={gameAddress(game.id)}>
          {game.title}
        </a>
      </h2>
      <p class="muted">
        {seatsInWords(game)}
        {matches > 0 && ' · '}
        {matches > 0 && <a href={listAddress({ game: game.id })}>{plural(matches, 'match', 'matches')}</a>}
      </p>
      <p class="blurb">{cover?.blurb}</p>
      <p class="elsewhere">
        {!hosted.contest && <a href={withQuery('/play', { game: game.id })}>Play</a>}
        {tabsOf(game)
          .slice(1)
          .map(([name, address]) => (
            <a key={name} href={address}>
              {name}
            </a>
          ))}
      </p>
    </li>
  );
}

export function GamesPage(): VNode {
  const { value, error } = useLoaded('games', () => Promise.all([fetchGames(), fetchPlayedGames()]));
  const [games, played = []] = value ?? [];
  return (
    <Shell title="Games">
      <main class="list">
        {games ? (
          <>
            <div class="heading">
              <h1>Games</h1>
            </div>
            <ul class="game-cards">
              {games.map((game) => (
                <GameCard key={game.id} game={game} matches={played.find(({ id }) => id === game.id)?.matches ?? 0} />
              ))}
            </ul>
          </>
        ) : (
          <Pending what="the games" error={error} />
        )}
      </main>
    </Shell>
  );
}
