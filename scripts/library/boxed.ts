import type { AtRule, Plugin } from 'postcss';

const OUTSIDE_A_BOX = ':where(:not([data-tablee-box] *))';
const WINDOW_LENGTH = /(?<![\w-])(-?[\d.]+)([ds]?)(vw|vh|vmin)\b/g;

function askTheBoxToo(media: AtRule): void {
  const params = media.params.replace(/\s+/g, ' ').split(', ');
  const condition = params.length > 1 ? params.map((one) => `(${one})`).join(' or ') : params[0];
  media.cloneBefore({ name: 'container', params: `tablee-box ${condition}` });
  media.walkRules((rule) => {
    rule.selectors = rule.selectors.map((one) => one.replace(/(?=::)|$/, OUTSIDE_A_BOX));
  });
}

/**
 * The styles are written for a window. In the package, a screen may have a box instead
 * (`guest/Box`): each query about size, and each length in `vw` or `vh`, then means the box.
 */
export const boxed: Plugin = {
  postcssPlugin: 'boxed',
  Once(root) {
    // The box's own size comes from the window.
    if (root.source?.input.file?.endsWith('guest.module.scss')) return;
    root.walkDecls((declaration) => {
      declaration.value = declaration.value.replace(
        WINDOW_LENGTH,
        'calc($1 * var(--tablee-$3, 1$2$3))',
      );
    });
    root.walkAtRules('media', (media) => {
      if (/\b(width|height)\b/.test(media.params)) askTheBoxToo(media);
    });
  },
};
