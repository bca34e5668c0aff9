import './first-script';
import { PhotosService } from '../data/photos/photos.service';

export default PhotosService;
