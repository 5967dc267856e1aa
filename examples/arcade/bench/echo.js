// The peer: a bare Socket.IO server that answers each message with itself.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const server = createServer();
new Server(server, { transports: ['websocket'] }).on('connection', (socket) => {
  socket.on('table:move', (message, reply) => reply(message));
});
server.listen(0, '127.0.0.1', () => {
  console.log(JSON.stringify({ msg: 'listening', port: server.address().port }));
});
