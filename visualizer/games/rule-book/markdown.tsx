import type { MarkedToken, Token, Tokens } from 'marked';
import { type ComponentChildren, h, type VNode } from 'preact';
import { Wide } from '../manual.tsx';
import { type BookPage, targetOf } from './links.ts';
import { type Outline, plainText, withoutEntities } from './outline.ts';

/** Builds elements from marked's tokens and never from its HTML, so that nothing in a README can become markup. */
export function Markdown({ outline, page }: { outline: Outline; page: BookPage }): VNode {
  const all = (tokens: readonly Token[]): ComponentChildren => (tokens as MarkedToken[]).map(one);

  function link({ href, tokens }: Tokens.Link): ComponentChildren {
    const target = targetOf(withoutEntities(href), page);
    if ('address' in target) return h('a', { href: target.address, rel: 'noreferrer' }, all(tokens));
    if (target.kind === 'nowhere' || plainText(tokens).includes(target.path)) return all(tokens);
    return [all(tokens), ' (', h('code', null, target.path), ')'];
  }

  function image({ href, tokens }: Tokens.Image): ComponentChildren {
    const [target, alt] = [targetOf(withoutEntities(href), page), plainText(tokens)];
    if (target.kind === 'picture') return <img src={target.address} alt={alt} />;
    // Nothing loads from another host, so its picture is a link.
    return target.kind === 'web' ? h('a', { href: target.address, rel: 'noreferrer' }, alt || href) : alt;
  }

  function table({ header, rows }: Tokens.Table): VNode {
    const row = (cells: Tokens.TableCell[]): VNode =>
      h(
        'tr',
        null,
        cells.map(({ header: heads, text, align, tokens }) =>
          h(heads && text ? 'th' : 'td', { style: { textAlign: align } }, all(tokens)),
        ),
      );
    return (
      <Wide>
        <table>
          <thead>{row(header)}</thead>
          <tbody>{rows.map(row)}</tbody>
        </table>
      </Wide>
    );
  }

  function one(token: MarkedToken): ComponentChildren {
    switch (token.type) {
      case 'heading': {
        const heading = outline.headings.get(token);
        if (!heading) return h('p', null, h('strong', null, all(token.tokens)));
        return h(`h${heading.level}`, { id: heading.anchor }, all(token.tokens));
      }
      case 'paragraph':
        return <p>{all(token.tokens)}</p>;
      case 'blockquote':
      case 'strong':
      case 'em':
      case 'del':
        return h(token.type, null, all(token.tokens));
      case 'list':
        return token.ordered ? <ol start={Number(token.start)}>{all(token.items)}</ol> : <ul>{all(token.items)}</ul>;
      case 'list_item':
        return <li>{all(token.tokens)}</li>;
      case 'checkbox':
        return token.checked ? '☑ ' : '☐ ';
      case 'code':
        return <pre>{token.text}</pre>;
      case 'codespan':
        return <code>{token.text}</code>;
      case 'br':
      case 'hr':
        return h(token.type, null);
      case 'link':
        return link(token);
      case 'image':
        return image(token);
      case 'table':
        return table(token);
      case 'text':
        return token.tokens ? all(token.tokens) : withoutEntities(token.text);
      case 'escape':
        return token.text;
      case 'html': {
        const text = token.text.replace(/<!--.*?-->/gs, '');
        if (/^<br ?\/?>$/i.test(text)) return <br />;
        return token.block ? text.trim() && <pre>{text.trim()}</pre> : text;
      }
      default:
        return null;
    }
  }

  return <>{all(outline.blocks)}</>;
}
