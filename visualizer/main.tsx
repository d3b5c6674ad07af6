import { render } from 'preact';

render(<h1>Matchyard</h1>, document.body);
