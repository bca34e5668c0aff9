// The bundler cuts the first script into a piece for each set of files that reach its code, and each
// piece is a request. So main.ts and every file in this folder import this, which reaches all of it.
import '../app.component';
import '../data/games/earlier-bonus-rounds';
import '../home/home.component';
import '../play/play.component';
