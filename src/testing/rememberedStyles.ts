// Each query by role, click and pop-up asks for the style of many elements, and jsdom matches its
// whole default sheet anew after any change. With no other sheet, few things decide these answers.

const INHERITED = /^(visibility|pointer-?events)$/i;
const OWN =
  /^(display|opacity|position|overflow-?[xy]?|transform|perspective|contain|will-?change|filter)$/i;
const ATTRIBUTES = ['style', 'hidden', 'type', 'open', 'popover'];

const likenessOf = (element: Element) => [
  element.localName,
  element.parentElement?.localName,
  ...ATTRIBUTES.map((name) => element.getAttribute(name)),
];

function inheritanceOf(element: Element) {
  const sources = [];
  for (let above = element.parentElement; above; above = above.parentElement)
    if (above.hasAttribute('style') || above.hasAttribute('hidden'))
      sources.push(likenessOf(above));
  return sources;
}

/** Gives jsdom's own answers, but asks it only once for elements that are alike. */
function remembering(compute: typeof getComputedStyle): typeof getComputedStyle {
  const answers = new Map<string, string>();

  return (element, pseudoElement) => {
    if (pseudoElement) return compute(element, pseudoElement);
    let computed: CSSStyleDeclaration | undefined;
    const whole = () => (computed ??= compute(element));

    function remembered(name: string, read: () => string) {
      const isInherited = INHERITED.test(name);
      if (!isInherited && !OWN.test(name)) return read();
      const key = JSON.stringify([
        name,
        likenessOf(element),
        isInherited && inheritanceOf(element),
      ]);
      if (!answers.has(key)) answers.set(key, read());
      return answers.get(key);
    }
    const getPropertyValue = (name: string) =>
      remembered(name, () => whole().getPropertyValue(name));

    return new Proxy({} as CSSStyleDeclaration, {
      get: (_, name) =>
        name === 'getPropertyValue'
          ? getPropertyValue
          : remembered(String(name), () => whole()[name]),
    });
  };
}

const DONE = Symbol.for('remembered styles');

/** Each test file calls this, and those of one worker share the window. */
export function rememberStyles() {
  if (DONE in getComputedStyle) return;
  window.getComputedStyle = Object.assign(remembering(getComputedStyle), { [DONE]: true });
}
