import type { JSX } from 'preact';
import type { Content } from '../../content-schema.ts';
import { cardText } from '../../faces.ts';

export function Face({ content, name }: { content: Content; name: string }): JSX.Element {
  const card = content.cards[name];
  return (
    <div class="face">
      <strong>{name}</strong> {card && cardText(card)}
    </div>
  );
}
