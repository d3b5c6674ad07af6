import { type ComponentChildren, render, type VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import './shell/theme.css';
import { messageOf } from '../protocol/refusal.ts';
import { get } from './api.ts';
import type { Route } from './route.ts';
import { onDrop } from './share/drops.ts';
import { hosted } from './shell/hosted.ts';
import { Notice } from './shell/notice.tsx';
import { Shell } from './shell/shell.tsx';

const routes = Object.values(import.meta.glob<Route[]>('./*/routes.ts', { eager: true, import: 'routes' })).flat();

function Failure({ error }: { error: unknown }): VNode {
  return (
    <Shell title="Error">
      <main>
        <Notice title="This page did not load" level={1}>
          <p role="alert">{messageOf(error)}</p>
          <a href={location.href}>Try again</a>
        </Notice>
      </main>
    </Shell>
  );
}

function NoPage(): VNode {
  return (
    <Shell title="No such page">
      <main>
        <Notice title="There is no page at this address" level={1}>
          <a href="/">See the matches</a>
        </Notice>
      </main>
    </Shell>
  );
}

/** A page that throws would otherwise be left blank. */
function Guarded({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  return error ? <Failure error={error} /> : children;
}

/** Only a contest's server is asked for a contest's code. */
async function meetContest(): Promise<void> {
  const health = await get<{ contest?: string }>('/api/health').catch(() => undefined);
  if (health?.contest !== undefined) hosted.contest = await (await import('./contest/parts.ts')).loadParts();
}

// Links load a new page, so the address is read once.
async function showPage(): Promise<void> {
  const pathname = location.pathname.replace(/^\/index\.html$/, '/');
  const route = routes.find(({ path }) => path.test(pathname));
  const [Page = NoPage] = await Promise.all([route?.load(), meetContest()]);
  render(
    <Guarded>
      <Page id={route?.path.exec(pathname)?.[1] ?? ''} />
    </Guarded>,
    document.body,
  );
}

async function showFile(file: File): Promise<void> {
  const { OpenPage } = await import('./share/open-page.tsx');
  if (location.pathname !== '/open') history.pushState(null, '', '/open');
  addEventListener('popstate', () => location.reload());
  render(
    <Guarded key={file}>
      <OpenPage dropped={file} />
    </Guarded>,
    document.body,
  );
}

function showFailure(error: unknown): void {
  render(<Failure error={error} />, document.body);
}

showPage().catch(showFailure);
onDrop((file) => showFile(file).catch(showFailure));
