import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon: LucideIcon;
  title: string;
  text: string;
  /** Buttons for what to do next. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, children }: Props): ReactNode {
  return (
    <section className="empty-state">
      <Icon />
      <h2>{title}</h2>
      <p>{text}</p>
      <div className="actions">{children}</div>
    </section>
  );
}
