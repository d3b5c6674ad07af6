import { render, type VNode } from 'preact';
import './shell/theme.css';
import { ListPage } from './list/list-page.tsx';
import { TournamentsPage } from './list/tournaments-page.tsx';
import { ReplayPage } from './replay/replay-page.tsx';
import { TournamentPage } from './tournament/tournament-page.tsx';

/** Links load a new page, so the address is read once. */
function pageAt({ pathname, search }: Location): VNode {
  const [, kind, id = ''] = /^\/(matches|tournaments)\/([^/]+)\/?$/.exec(pathname) ?? [];
  if (kind === 'matches') return <ReplayPage id={id} />;
  if (kind === 'tournaments') return <TournamentPage id={id} />;
  if (pathname === '/tournaments') return <TournamentsPage />;
  const query = new URLSearchParams(search);
  return <ListPage filter={{ tournament: query.get('tournament') || undefined, bot: query.getAll('bot') }} />;
}

render(pageAt(location), document.body);
