import type { Args } from '@storybook/react-vite';

const LONGEST_VALUE = 60;

/** Whether a value can be written out as it is. */
function isLiteral(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'function';
  return !('$$typeof' in value) && Object.values(value).every(isLiteral);
}

function attribute(name: string, value: unknown): string {
  if (value === true) return name;
  const text = isLiteral(value) ? JSON.stringify(value) : undefined;
  if (text === undefined || text.length > LONGEST_VALUE) return `${name}={${name}}`;
  return typeof value === 'string' && !text.includes('\\')
    ? `${name}=${text}`
    : `${name}={${text}}`;
}

/** How to draw a component with these props. A state or a callback is only named. */
export function snippetOf(component: string, { children, ...props }: Args): string {
  const attributes = Object.entries(props)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => attribute(name, value));
  const inOneLine = [component, ...attributes].join(' ');
  const isShort = inOneLine.length <= 72;
  const opening = isShort ? inOneLine : `${[component, ...attributes].join('\n  ')}\n`;
  if (children === undefined) return `<${opening}${isShort ? ' ' : ''}/>`;
  return `<${opening}>\n  ${typeof children === 'string' ? children : '{children}'}\n</${component}>`;
}

/** A story's own `render`, cut from its source as Storybook prints it. */
export function renderIn(source = ''): string | undefined {
  return /^ {2}render\b.*(\n( {3}.*| {2}[)}<].*|))*/m
    .exec(source)?.[0]
    .replace(/^ {2}/gm, '')
    .replace(/,?\s*$/, '');
}
