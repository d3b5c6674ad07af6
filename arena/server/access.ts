/** Who may use a route in a contest. `team` is the team whose id is in the path. The organiser may use every route. */
export type Access = 'anyone' | 'team' | 'organiser';

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
}
