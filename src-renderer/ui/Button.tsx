import type { ComponentProps, ReactNode } from 'react';

export interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'outline' | 'quiet' | 'bare';
  /** Quick clicks each count. Otherwise a double click is one, since its second half may land on another button. */
  countsEachClick?: boolean | undefined;
}

/** A click leaves the focus where it was, so that Enter still confirms the label afterwards. */
export function Button({
  look = 'outline',
  className = '',
  countsEachClick: repeats,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={look === 'bare' ? className : `button ${look} ${className}`}
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => (event.detail > 1 && !repeats ? event.preventDefault() : onClick?.(event))}
      {...rest}
    />
  );
}
