import { FilePlus, FolderPlus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { pickPaths } from '../host/pick.ts';
import { say } from '../i18n/say.ts';
import { Button } from './Button.tsx';
import { Path } from './Path.tsx';

const ICONS = { folder: FolderPlus, files: FilePlus };

interface Props {
  paths: readonly string[];
  onChange: (paths: string[]) => void;
  /** One button for each entry. The label is also the picker's title. */
  adders: { kind: keyof typeof ICONS; label: string }[];
  /** Shown while the list is empty. */
  hint?: string;
  autoFocus?: boolean;
}

export function PathList({ paths, onChange, adders, hint, autoFocus = false }: Props): ReactNode {
  async function add({ kind, label }: Props['adders'][number]): Promise<void> {
    const picked = await pickPaths({ title: label, kind, extensions: [] });
    onChange([...new Set([...paths, ...picked])]);
  }

  return (
    <div className="actions leading path-list" data-row>
      {adders.map((adder, index) => {
        const Icon = ICONS[adder.kind];
        return (
          <Button key={adder.kind} autoFocus={autoFocus && index === 0} onClick={() => void add(adder)}>
            <Icon /> {adder.label}
          </Button>
        );
      })}
      {paths.length === 0 && hint && <small>{hint}</small>}
      {paths.map((path) => (
        <p key={path}>
          <Path path={path} />
          <Button
            look="quiet"
            aria-label={say`Remove ${path}`}
            onClick={() => onChange(paths.filter((other) => other !== path))}
          >
            <X />
          </Button>
        </p>
      ))}
    </div>
  );
}
