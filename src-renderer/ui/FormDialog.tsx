import { useMutation } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { Form } from 'react-aria-components';
import { EnterButton } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import type { Draft } from './draft.ts';
import { ErrorMessage } from './ErrorMessage.tsx';
import { RestoredDraft } from './RestoredDraft.tsx';

interface Props extends ComponentProps<typeof Dialog> {
  submit: string;
  /** A thrown error is shown in the dialog, which keeps all that was typed. */
  onSubmit: () => unknown;
  /** For a form whose defaults need no typing. */
  focusesSubmit?: boolean;
  /** `onSubmit` must call the draft's `forget` after saving. */
  draft?: Draft;
}

/** Enter submits, in a text area too, where Shift+Enter starts a new line. */
export function FormDialog({ submit, onSubmit, focusesSubmit, draft, children, ...rest }: Props): ReactNode {
  const { mutate, isPending, error } = useMutation({ mutationFn: async () => await onSubmit() });
  return (
    <Dialog draft={draft} {...rest}>
      <div
        onKeyDownCapture={(event) => {
          if (event.key !== 'Enter' || event.shiftKey || !(event.target instanceof HTMLTextAreaElement))
            return;
          event.preventDefault();
          event.target.form?.requestSubmit();
        }}
      >
        <Form
          onSubmit={(event) => {
            event.preventDefault();
            if (!isPending) mutate();
          }}
        >
          {children}
          {draft && <RestoredDraft draft={draft} />}
          <ErrorMessage>{error}</ErrorMessage>
          <div className="actions">
            <EnterButton type="submit" autoFocus={focusesSubmit} aria-disabled={isPending}>
              {submit}
            </EnterButton>
          </div>
        </Form>
      </div>
    </Dialog>
  );
}
