import type { ButtonHTMLAttributes, ComponentChildren, VNode } from 'preact';

/** Class names, leaving out those that are switched off. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

export function Button(attributes: ButtonHTMLAttributes): VNode {
  return <button type="button" {...attributes} />;
}

/** One of VS Code's own icons. `icons.css` has a rule for each. */
export type IconName =
  'add' | 'arrow-left' | 'chevron-left' | 'chevron-right' | 'discard' | 'first' | 'last' | 'refresh';

export function Icon({ name }: { name: IconName }): VNode {
  return <span class={`icon ${name}`} aria-hidden="true" />;
}

export function IconButton({ icon, label, ...rest }: ButtonHTMLAttributes & { icon: IconName; label: string }): VNode {
  return (
    <Button class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}

interface SelectProps<Value> {
  label: string;
  /** For a menu whose values speak for themselves. The label is then its tooltip. */
  isLabelHidden?: boolean;
  /** Each value with its name. */
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): VNode {
  const { label, isLabelHidden, options, value, onChange } = props;
  return (
    <label class="field" title={isLabelHidden ? label : undefined}>
      <span class={isLabelHidden ? 'unseen' : undefined}>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}>
        {options.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Content for the eye, and the words that a screen reader says in its place. */
export function Spoken({ as, children }: { as: string; children: ComponentChildren }): VNode {
  return (
    <>
      <span class="face" aria-hidden="true">
        {children}
      </span>
      <span class="unseen">{as}</span>
    </>
  );
}

export function TableHead({ cells }: { cells: readonly ComponentChildren[] }): VNode {
  return (
    <thead>
      <tr>
        {cells.map((cell) => (
          <th scope="col">{cell}</th>
        ))}
      </tr>
    </thead>
  );
}

interface TableProps {
  label: string;
  head: readonly ComponentChildren[];
  rows: readonly (readonly ComponentChildren[])[];
}

/** A table whose first column names its rows. It scrolls sideways in a narrow panel, so the keyboard can reach it. */
export function Table({ label, head, rows }: TableProps): VNode {
  return (
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      <table>
        <TableHead cells={head} />
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr>
              <th scope="row">{name}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
