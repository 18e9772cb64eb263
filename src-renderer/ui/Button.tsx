import type { ComponentProps, ReactNode } from 'react';
import { Key } from './Key.tsx';

const CLASS_NAMES = {
  primary: 'button primary',
  outline: 'button outline',
  quiet: 'button quiet',
  link: 'link',
  /** A figure or a word, usually in a table, that opens what it stands for. */
  figure: 'concordance-link',
  bare: '',
};

export interface ButtonProps extends ComponentProps<'button'> {
  look?: keyof typeof CLASS_NAMES;
  /** Quick clicks each count. Otherwise a double click is one, since its second half may land on another button. */
  countsEachClick?: boolean | undefined;
}

/** A click leaves the focus where it was, so that Enter still confirms the label afterwards. */
export function Button(props: ButtonProps): ReactNode {
  const { look = 'outline', className = '', countsEachClick, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={`${CLASS_NAMES[look]} ${className}`}
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => (event.detail > 1 && !countsEachClick ? event.preventDefault() : onClick?.(event))}
      {...rest}
    />
  );
}

/** The primary button that Enter presses, as a form's submit button or by having the focus. */
export function EnterButton({ children, ...rest }: ButtonProps): ReactNode {
  return (
    <Button look="primary" {...rest}>
      {children} <Key chord="Enter" />
    </Button>
  );
}
