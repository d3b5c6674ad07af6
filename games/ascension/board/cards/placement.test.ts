import { expect, test } from 'vitest';
import { isInSight, placeBeside } from './placement.ts';

const face = { width: 250, height: 380 };
const [laptop, phone] = [
  { width: 1366, height: 768 },
  { width: 390, height: 844 },
];
const tileAt = (left, top) => ({ left, top, width: 110, height: 70 });

function placed(thing, window) {
  const { left, top, scale } = placeBeside(thing, face, window);
  return { left, top, right: left + face.width * scale, bottom: top + face.height * scale, scale };
}

function* tilesAllOver(window) {
  for (let left = -60; left < window.width; left += 23) {
    for (let top = -40; top < window.height; top += 19) yield tileAt(left, top);
  }
}

const isInside = (box, { width, height }) =>
  box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height;
const covers = (box, { left, top, width, height }) =>
  box.left < left + width && box.right > left && box.top < top + height && box.bottom > top;

test.each([laptop, phone, { width: 844, height: 390 }])('in %j a face is inside and clear of its thing', (window) => {
  const wrong = [...tilesAllOver(window)].filter((thing) => {
    const box = placed(thing, window);
    return !isInside(box, window) || covers(box, thing) || box.scale < 0.9;
  });
  expect(wrong).toEqual([]);
});

test('a face shrinks into a window that is smaller than it', () => {
  const window = { width: 200, height: 260 };
  expect([...tilesAllOver(window)].filter((thing) => !isInside(placed(thing, window), window))).toEqual([]);
});

test('a face prefers the right, then the left, then above, clear of a phone’s buttons, then below', () => {
  expect(placed(tileAt(500, 300), laptop)).toMatchObject({ left: 618, top: 145, scale: 1 });
  expect(placed(tileAt(1200, 300), laptop)).toMatchObject({ right: 1192, top: 145, scale: 1 });
  expect(placed(tileAt(140, 100), phone)).toMatchObject({ left: 70, top: 178, scale: 1 });
  expect(placed(tileAt(140, 385), { ...phone, height: 1000 })).toMatchObject({ top: 463, scale: 1 });
  expect(placed(tileAt(140, 400), { ...phone, height: 1000 })).toMatchObject({ left: 70, bottom: 392, scale: 1 });
});

test('a face covers a thing that fills the window, and stays legible', () => {
  const box = placed({ left: 0, top: 0, ...phone }, phone);
  expect([box.scale, isInside(box, phone)]).toEqual([1, true]);
});

test('a thing is in sight while any of it is in the window', () => {
  expect([-70, -69, 843, 844].map((top) => isInSight(tileAt(0, top), phone))).toEqual([false, true, true, false]);
  expect(isInSight({ left: 0, top: 0, width: 0, height: 0 }, phone)).toBe(false);
});
