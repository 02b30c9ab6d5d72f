import type { IconNode } from 'lucide';
import { h, type JSX } from 'preact';

export function Icon({ icon }: { icon: IconNode }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {icon.map(([tag, attributes]) => h(tag, attributes as never))}
    </svg>
  );
}

interface ButtonProps {
  icon?: IconNode;
  text?: string;
  /** Its name, when it has no text or needs more. */
  label?: string;
  /** Its tooltip, where that says more than its name. */
  title?: string;
  shortcut?: string;
  class?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick: () => unknown;
}

export function Button({
  icon,
  text,
  label,
  title = label ?? text,
  shortcut,
  pressed,
  onClick,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      {...rest}
      aria-label={label}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut?.replace('Ctrl', 'Control')}
      title={shortcut ? `${title} (${shortcut})` : title}
      onClick={() => void onClick()}
    >
      {icon && <Icon icon={icon} />}
      {text && <span>{text}</span>}
    </button>
  );
}
