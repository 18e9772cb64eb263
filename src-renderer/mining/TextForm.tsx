import type { ReactNode } from 'react';
import { say } from '../i18n/say.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { ErrorMessage } from '../ui/ErrorMessage.tsx';
import { JobProgress } from '../ui/JobProgress.tsx';
import { useRawText, type TextJob, type TextOperation } from './store.ts';
import { TextPaths } from './TextPaths.tsx';

interface Props {
  job: Pick<TextJob<TextOperation>, 'name' | 'isPending' | 'problem'>;
  submit: string;
  onSubmit: () => void;
  children: ReactNode;
}

/** The raw text, a step's own settings, and the job that reads the text. */
export function TextForm({ job, submit, onSubmit, children }: Props): ReactNode {
  const hasText = useRawText(({ paths }) => paths.length > 0);
  return (
    <form
      className="text-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (hasText && !job.isPending) onSubmit();
      }}
    >
      <TextPaths list="paths" />
      {children}
      <ErrorMessage>{job.problem}</ErrorMessage>
      <div className="actions leading" data-row>
        <Button type="submit" look="primary" disabled={!hasText} aria-disabled={job.isPending}>
          {submit}
        </Button>
        <JobProgress operation={job.name} />
      </div>
    </form>
  );
}

export function PrefixChoice(): ReactNode {
  const prefixes = useRawText((texts) => texts.prefixes);
  return (
    <Choice
      label={say`Prefixes`}
      isInline
      value={prefixes ? 'also' : 'alone'}
      onChange={(value) => useRawText.setState({ prefixes: value === 'also' })}
      options={[
        { value: 'alone', label: say`The word alone` },
        { value: 'also', label: say`Also under a prefix` },
      ]}
    />
  );
}
