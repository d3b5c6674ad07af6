import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { WaitingMessage } from '../../protocol/messages.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import { presentationOf } from '../added-games.ts';
import { gameAddress, withQuery } from '../addresses.ts';
import { fetchGames } from '../api.ts';
import { usePolled } from '../polling.ts';
import type { KeyHelp } from '../shell/help.tsx';
import { hosted } from '../shell/hosted.ts';
import { Notice, Pending } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { shellWord, variantOf } from '../wording.ts';
import { Lobby } from './lobby.tsx';
import { Outcome } from './outcome.tsx';
import { useSeatLink, type Wish } from './seat.ts';
import { Table } from './table.tsx';

const keys: KeyHelp = [
  [['Esc'], 'Let go of what you have chosen'],
  [['Space'], 'Skip the others’ moves'],
];

interface WaitingProps {
  waiting: WaitingMessage;
  wish: Wish;
  isCutOff: boolean;
  onLeave(): void;
}

function Waiting({ waiting, wish, isCutOff, onLeave }: WaitingProps): VNode {
  const { room, seats, seated } = waiting;
  const password = wish.password ? ` --password ${shellWord(wish.password)}` : '';
  const invitation = new URL(withQuery('/play', { game: wish.game, room }), location.href).href;
  return (
    <Notice title={`Waiting in room ${printableLine(room)}`} level={1}>
      <p role="status">
        {isCutOff
          ? 'The server is out of reach. Once it is back, you are in the room again. Then start a bot:'
          : `${plural(seats - seated, 'seat')} to fill. Start a bot:`}
      </p>
      <pre>{`npx tsx bot.ts ${location.origin} --room ${shellWord(room)}${password}`}</pre>
      <p>Or send a person to:</p>
      <pre>{invitation}</pre>
      <button type="button" onClick={onLeave}>
        Leave the room
      </button>
    </Notice>
  );
}

function Seating(): VNode {
  const link = useSeatLink();
  const [wish, setWish] = useState<Wish | undefined>(undefined);
  const { value: games, error } = usePolled('games', { load: fetchGames, everyMs: 2000, isFinal: () => true });
  const { start, waiting, end, problem } = link.sitting;
  const [first, ...rest] = games ?? [];

  if (start && games) {
    const presentation = presentationOf(start.game);
    const variant = variantOf(start);
    const bar = (
      <>
        <h1 class="pairing clipped">{presentation.rules.title}</h1>
        <p class="particulars muted clipped">
          {variant && `${variant} · `}
          <a href={gameAddress(start.game)} target="_blank" rel="noopener">
            Rules
          </a>
        </p>
      </>
    );
    return (
      <Shell title={`${link.sitting.ask ? 'Your move · ' : ''}${presentation.rules.title}`} bar={bar} keys={keys}>
        <Table link={link} start={start} presentation={presentation} />
      </Shell>
    );
  }

  function content(): VNode {
    if (!first) return <Pending what="the games" error={error} />;
    if (end) {
      return (
        <Notice title="Your match ended while you were away" level={1}>
          <Outcome end={end} onAgain={() => link.leave()} />
        </Notice>
      );
    }
    if (waiting && wish)
      return <Waiting waiting={waiting} wish={wish} isCutOff={link.state === 'lost'} onLeave={() => link.leave()} />;
    function join(chosen: Wish): void {
      setWish(chosen);
      link.join(chosen);
    }
    return <Lobby games={[first, ...rest]} problem={problem} isBusy={link.state === 'joining'} onJoin={join} />;
  }

  return (
    <Shell title="Play">
      <main>{content()}</main>
    </Shell>
  );
}

export function PlayPage(): VNode {
  return hosted.contest ? <hosted.contest.NoPlay /> : <Seating />;
}
