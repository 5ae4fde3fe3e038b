import type { Notice } from '../panel/protocol';
import { button, h, type Child } from './dom';
import { post } from './host';
import { t } from './l10n';

/** Problems as a list. One that lies in a document is a button that jumps there. */
export function noticeList(notices: readonly Notice[]): Child {
  const names = { error: t('Error'), warning: t('Warning'), info: t('Note') };
  const item = ({ severity, message, line, start, end }: Notice, index: number): HTMLElement => {
    const content = [
      h('strong', {}, names[severity]),
      ' ',
      h('span', {}, message),
      line !== undefined && [' ', h('small', {}, t('line {0}', line))],
    ];
    return h(
      'li',
      { class: severity },
      line === undefined
        ? h('p', {}, content)
        : button(`notice:${index}`, content, () => post({ type: 'reveal', span: { start, end } })),
    );
  };
  return notices.length > 0 && h('ul', { class: 'notices', 'aria-label': t('Problems') }, notices.map(item));
}
