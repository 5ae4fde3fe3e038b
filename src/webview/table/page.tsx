import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { TableView } from '../../panel/protocol/table';
import { send } from '../host';
import { t } from '../l10n';
import { NoticeList } from '../notices';
import { OptionSelects } from '../optionSelects';
import { announce } from '../page';
import { Button, classes, Select, TableHead } from '../widgets';

export function TablePage({ view }: { view: TableView }): VNode {
  const { fileName, controls, rows, rowCount, result, notices, action } = view;
  const choose = (name: string, value: string): void => send('table', { type: 'option', name, value });
  useEffect(() => {
    if (document.hasFocus()) announce(result.title);
  }, [result.title]);
  return (
    <>
      <header>
        <h1>{t('Read the table')}</h1>
        <p class="note">{fileName}</p>
      </header>
      <div class="toolbar accept">
        <Button class="primary" disabled={!action.isEnabled} onClick={() => send('table', { type: 'accept' })}>
          {action.label}
        </Button>
        <p class="note">{action.effect}</p>
      </div>
      <OptionSelects controls={controls} onChange={choose}>
        {controls.some(({ name }) => name === 'separator') && (
          <label class="field">
            <span>{t('Other separator')}</span>
            <input
              class="text-box"
              size={3}
              maxLength={10}
              onInput={({ currentTarget: { value } }) => value && choose('separator', value)}
              // The menu of separators has it by then.
              onBlur={({ currentTarget }) => (currentTarget.value = '')}
            />
          </label>
        )}
      </OptionSelects>
      {rows.length > 0 && <Columns view={view} />}
      {rows.length > 0 && (
        <p class="note">{t('Columns: {0}. Rows shown: {1} of {2}.', view.columns.length, rows.length, rowCount)}</p>
      )}
      <NoticeList notices={notices} />
      {result.rows.length > 0 && (
        <section class="result">
          <h2>{result.title}</h2>
          <table>
            <TableHead cells={result.head} />
            <tbody>
              {result.rows.map((cells) => (
                <tr>
                  {cells.map((cell) => (
                    <td dir="auto">{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </>
  );
}

/** The first rows, under a menu of roles for each column. */
function Columns({ view: { columns, roles, rows } }: { view: TableView }): VNode {
  const classOf = (column: number): string => classes(columns[column].role === 'skip' && 'skipped');
  return (
    <div class="scroller columns" role="group" aria-label={t('The table')} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ name, role }, column) => (
              <th scope="col" class={classOf(column)}>
                <Select
                  label={name || t('Column {0}', column + 1)}
                  options={roles}
                  value={role}
                  onChange={(chosen) => send('table', { type: 'role', column, role: chosen })}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell, column) => (
                <td class={classOf(column)} dir="auto">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
