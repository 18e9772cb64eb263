import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { say } from '../i18n/say.ts';
import { notify, closeDialog } from '../state/store.ts';
import { Button } from './Button.tsx';
import type { Draft } from './draft.ts';
import './dialog.css';

interface Props {
  title: string;
  onClose?: () => void;
  /** Only an alert's own buttons close it. */
  layout?: 'form' | 'wide' | 'search' | 'alert';
  /** The form's draft, which is kept when the dialog closes. */
  draft?: Draft | undefined;
  children: ReactNode;
}

export function Dialog({ title, onClose = closeDialog, layout = 'form', draft, children }: Props): ReactNode {
  function close(): void {
    onClose();
    if (draft?.isChanged)
      notify({ text: say`Not saved. What you typed will be there when you open it again.` });
  }
  return (
    <ModalOverlay
      className="overlay"
      isOpen
      isDismissable={layout === 'search'}
      isKeyboardDismissDisabled={layout === 'alert'}
      onOpenChange={close}
    >
      <Modal className={`modal ${layout}`}>
        <AriaDialog className="dialog" role={layout === 'alert' ? 'alertdialog' : 'dialog'}>
          <Heading slot="title">{title}</Heading>
          {children}
          {layout !== 'alert' && (
            <Button look="quiet" className="dialog-close" aria-label={say`Close`} onClick={close}>
              <X />
            </Button>
          )}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
