// `tablee/protocol`: the wire types and their schemas.
export * from './account';
export * from './action';
export * from './base';
export * from './bots';
export * from './chat';
export * from './colors';
export * from './config';
export * from './followStates';
export * from './games';
export * from './invitation';
export * from './notices';
export * from './options';
export * from './outcome';
export * from './pace';
export * from './patch';
export * from './phrase';
export * from './recording';
export * from './rest';
export * from './socket';
export * from './standingOrder';
export * from './state';
export * from './statistics';
export { type Studio, studioSchema } from './studio';

// Games use the same words for different things, so each has a namespace.
export * as terraforming from './terraforming';
export * as megawatt from './megawatt';
export * as sevenWonders from './sevenWonders';
export * as heliopolis from './heliopolis';
export * as throughTheAges from './throughTheAges';
export * as hunt from './hunt';
