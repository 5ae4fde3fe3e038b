import type { VNode } from 'preact';
import type { Notice } from '../panel/protocol/viewParts';
import { post } from './host';
import { t } from './l10n';
import { Button } from './widgets';

/** Problems as a list. One that lies in a document is a button that jumps there, and its fixes follow it. */
export function NoticeList({ notices }: { notices: readonly Notice[] }): VNode | null {
  if (notices.length === 0) return null;
  return (
    <ul class="notices" aria-label={t('Problems')}>
      {notices.map((notice) => (
        <NoticeItem notice={notice} />
      ))}
    </ul>
  );
}

function NoticeItem({ notice: { severity, message, line, start, end, fixes } }: { notice: Notice }): VNode {
  const names = { error: t('Error'), warning: t('Warning'), info: t('Note') };
  const text = (
    <>
      <strong>{names[severity]}</strong> <span>{message}</span>
    </>
  );
  return (
    <li class={severity}>
      {line === undefined ? (
        <p class="message">{text}</p>
      ) : (
        <Button class="message" onClick={() => post({ type: 'reveal', span: { start, end } })}>
          {text} <small>{t('line {0}', line)}</small>
        </Button>
      )}
      {fixes.length > 0 && (
        <div class="toolbar">
          {fixes.map((fix) => (
            <Button onClick={() => post({ type: 'fix', fix })}>{fix.title}</Button>
          ))}
        </div>
      )}
    </li>
  );
}
