import { render, type VNode } from 'preact';
import './shell/theme.css';
import { ListPage } from './list/list-page.tsx';
import { ReplayPage } from './replay/replay-page.tsx';

/** Links load a new page, so the address is read once. */
function pageAt({ pathname, search }: Location): VNode {
  const [, match] = /^\/matches\/([^/]+)\/?$/.exec(pathname) ?? [];
  if (match !== undefined) return <ReplayPage id={match} />;
  return <ListPage tournament={new URLSearchParams(search).get('tournament') || undefined} />;
}

render(pageAt(location), document.body);
