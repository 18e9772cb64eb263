import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Form } from 'react-aria-components';
import { messageOf } from '../host/host.ts';
import { closeDialog } from '../state/store.ts';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import type { Draft } from './draft.ts';
import { ErrorMessage } from './ErrorMessage.tsx';
import { Key } from './Key.tsx';
import { RestoredDraft } from './RestoredDraft.tsx';

interface Props {
  title: string;
  submit: string;
  /** A thrown error is shown in the dialog, which keeps all that was typed. */
  onSubmit: () => unknown;
  onClose?: () => void;
  /** For a form whose defaults need no typing. */
  focusesSubmit?: boolean;
  layout?: 'form' | 'wide';
  /** `onSubmit` must call the draft's `forget` after saving. */
  draft?: Draft;
  children: ReactNode;
}

/** Enter submits, in a text area too, where Shift+Enter starts a new line. */
export function FormDialog(props: Props): ReactNode {
  const {
    title,
    submit,
    onSubmit,
    onClose = closeDialog,
    focusesSubmit,
    layout = 'form',
    draft,
    children,
  } = props;
  const { mutate, isPending, error } = useMutation({ mutationFn: async () => await onSubmit() });
  return (
    <Dialog title={title} onClose={onClose} layout={layout} draft={draft}>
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
          {error && <ErrorMessage>{messageOf(error)}</ErrorMessage>}
          <div className="actions">
            <Button type="submit" look="primary" autoFocus={focusesSubmit} aria-disabled={isPending}>
              {submit} <Key chord="Enter" />
            </Button>
          </div>
        </Form>
      </div>
    </Dialog>
  );
}
