import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from './Button.tsx';
import './dialog.css';

interface Props {
  title: string;
  /** Without it, only the dialog's own buttons close it. */
  onClose?: () => void;
  layout?: 'form' | 'wide' | 'finder' | 'alert';
  children: ReactNode;
}

export function Dialog({ title, onClose, layout = 'form', children }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <ModalOverlay
      className="overlay"
      isOpen
      isDismissable={layout === 'finder'}
      isKeyboardDismissDisabled={!onClose}
      onOpenChange={() => onClose?.()}
    >
      <Modal className={`modal ${layout}`}>
        <AriaDialog className="dialog" role={layout === 'alert' ? 'alertdialog' : 'dialog'}>
          <Heading slot="title">{title}</Heading>
          {children}
          {onClose && (
            <Button look="quiet" className="dialog-close" aria-label={t('app.close')} onClick={onClose}>
              <X />
            </Button>
          )}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
