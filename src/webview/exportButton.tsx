import type { VNode } from 'preact';
import { post } from './host';
import { t } from './l10n';
import { Button, classes } from './widgets';

export function ExportButton({ disabled, isPrimary }: { disabled?: boolean; isPrimary?: boolean }): VNode {
  return (
    <Button
      class={classes('export', isPrimary && 'primary')}
      disabled={disabled}
      onClick={() => post({ type: 'export' })}
    >
      {t('Export…')}
    </Button>
  );
}
