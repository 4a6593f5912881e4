export { Playground, type PlaygroundProps } from './Playground/Playground';
