// What is one press away. Each part stays open or closed as it was left, by its name.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { namespace } from './stateStore';
import { Button } from './widgets';

const opened = namespace<boolean>('opened');

/** Whether the part is open, and the button that opens and closes it. */
export function useDisclosure(name: string, label: ComponentChildren): [isOpen: boolean, button: VNode] {
  const [isOpen, setOpen] = useState(opened.get(name) ?? false);
  const toggle = (): void => {
    opened.set(name, isOpen ? undefined : true);
    setOpen(!isOpen);
  };
  return [
    isOpen,
    <Button class="disclosure" aria-expanded={isOpen} onClick={toggle}>
      {label}
    </Button>,
  ];
}

interface SectionProps {
  name: string;
  title: string;
  /** Shown beside the title, also while the section is closed. */
  note?: string;
  children: ComponentChildren;
}

export function FoldedSection({ name, title, note, children }: SectionProps): VNode {
  const [isOpen, button] = useDisclosure(name, title);
  return (
    <section class="folded">
      <div class="heading">
        <h2>{button}</h2>
        {note && <small>{note}</small>}
      </div>
      {isOpen && children}
    </section>
  );
}
