export { OpeningComponent } from '../concentration/show/opening.component';
