/** What does not fit the width of a laptop's page. */
export function sidewaysFaults(page: Document): string[] {
  const styleOf = (element: Element) => page.defaultView!.getComputedStyle(element);
  const nameOf = (element: Element) => (element.ariaLabel ?? element.textContent).slice(0, 40);
  const faults: string[] = [];

  for (const box of page.querySelectorAll('html, main *')) {
    const excess = box.scrollWidth - box.clientWidth;
    const scrolls = box.tagName === 'HTML' || /auto|scroll/.test(styleOf(box).overflowX);
    if (scrolls && excess > 1) faults.push(`"${nameOf(box)}" scrolls by ${excess} px`);
  }

  for (const button of page.querySelectorAll('button, .MuiButtonBase-root, .MuiSwitch-root')) {
    const { left, right, width } = button.getBoundingClientRect();
    // A switch's knob reaches beyond its track by design.
    if (width === 0 || button.matches('.MuiSwitch-switchBase')) continue;
    for (let box = button.parentElement; box; box = box.parentElement) {
      if (box.tagName !== 'HTML' && styleOf(box).overflowX === 'visible') continue;
      const frame = box.getBoundingClientRect();
      if (left >= frame.left - 1 && right <= frame.right + 1) continue;
      faults.push(`the button "${nameOf(button)}" is cut off`);
      break;
    }
    if (button.matches('.MuiButton-root') && button.scrollWidth > button.clientWidth + 1)
      faults.push(`the text of "${nameOf(button)}" does not fit`);
  }
  if (page.querySelector('[data-fit=cards]')) faults.push('a list fits only as cards');
  return [...new Set(faults)];
}
