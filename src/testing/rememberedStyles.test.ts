import { expect, it } from 'vitest';

it('tells elements that are alike apart by what hides them or blocks the pointer', () => {
  const outer = document.body.appendChild(document.createElement('div'));
  const inner = outer.appendChild(document.createElement('p')).appendChild(new Image());
  expect(inner).toBeVisible();
  expect(getComputedStyle(inner).pointerEvents).toBe('auto');
  for (const style of ['display: none', 'visibility: hidden', 'opacity: 0']) {
    outer.style.cssText = style;
    expect(inner, style).not.toBeVisible();
  }
  outer.style.cssText = 'visibility: hidden; pointer-events: none';
  expect(getComputedStyle(inner).getPropertyValue('visibility')).toBe('hidden');
  expect(getComputedStyle(inner).pointerEvents).toBe('none');
  expect(getComputedStyle(inner).display).not.toBe('none');
  inner.hidden = true;
  expect(getComputedStyle(inner).display).toBe('none');
  outer.remove();
});
