import type { VNode } from 'preact';
import type { PagesView } from '../../panel/protocol/pages';
import type { Control } from '../../panel/protocol/viewParts';
import { Button } from '../widgets';

interface LooksProps {
  control: Control;
  pictures: PagesView['lookPictures'];
  onChange: (name: string, value: string) => void;
}

/** The looks to choose from, each as a small page that bears its name. */
export function Looks({ control: { name, label, value, choices }, pictures, onChange }: LooksProps): VNode {
  return (
    <div class="looks" role="group" aria-label={label}>
      {choices.map(([look, text]) => (
        <Button key={look} aria-pressed={look === value} onClick={() => onChange(name, look)}>
          {pictures ? <img src={`data:image/svg+xml,${encodeURIComponent(pictures[look])}`} alt={text} /> : text}
        </Button>
      ))}
    </div>
  );
}
