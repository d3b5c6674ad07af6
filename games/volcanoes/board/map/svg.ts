import { coordinates, type Spot } from './hemispheres.ts';

type Attributes = Record<string, string | number>;

/** Adds an SVG element to the end of `parent`. */
export function add(parent: Element, tag: string, attributes: Attributes = {}, text = ''): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/** Adds a group whose origin is `spot`. */
export function addAt(parent: Element, spot: Spot, className: string, tilt = 0): SVGElement {
  return add(parent, 'g', { class: className, transform: `translate(${coordinates(spot)}) rotate(${tilt})` });
}
