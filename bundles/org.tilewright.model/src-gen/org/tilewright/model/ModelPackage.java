/**
 */
package org.tilewright.model;

import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EDataType;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EReference;

import org.eclipse.emf.ecore.impl.EPackageImpl;

import org.tilewright.model.cells.CellGrid;
import org.tilewright.model.cells.CellRect;

import org.tilewright.model.values.AssetPath;
import org.tilewright.model.values.Rgba;

import org.tilewright.model.xml.XmlElement;

/**
 * <!-- begin-user-doc -->
 * The <b>Package</b> for the model.
 * It contains accessors for the meta objects to represent
 * <ul>
 *   <li>each class,</li>
 *   <li>each feature of each class,</li>
 *   <li>each enum,</li>
 *   <li>and each data type</li>
 * </ul>
 * <!-- end-user-doc -->
 * @see org.tilewright.model.ModelFactory
 * @model kind="package"
 * @generated
 */
public class ModelPackage extends EPackageImpl {
	/**
	 * The package name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final String eNAME = "model";

	/**
	 * The package namespace URI.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final String eNS_URI = "urn:tilewright:model";

	/**
	 * The package namespace name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final String eNS_PREFIX = "tilewright";

	/**
	 * The singleton instance of the package.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final ModelPackage eINSTANCE = org.tilewright.model.ModelPackage.init();

	/**
	 * The meta object id for the '{@link org.tilewright.model.Document <em>Document</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Document
	 * @see org.tilewright.model.ModelPackage#getDocument()
	 * @generated
	 */
	public static final int DOCUMENT = 0;

	/**
	 * The number of structural features of the '<em>Document</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int DOCUMENT_FEATURE_COUNT = 0;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Project <em>Project</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Project
	 * @see org.tilewright.model.ModelPackage#getProject()
	 * @generated
	 */
	public static final int PROJECT = 1;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__NAME = DOCUMENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Start Scene</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__START_SCENE = DOCUMENT_FEATURE_COUNT + 1;

	/**
	 * The number of structural features of the '<em>Project</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT_FEATURE_COUNT = DOCUMENT_FEATURE_COUNT + 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Scene <em>Scene</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Scene
	 * @see org.tilewright.model.ModelPackage#getScene()
	 * @generated
	 */
	public static final int SCENE = 2;

	/**
	 * The feature id for the '<em><b>Pixels Per Unit</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__PIXELS_PER_UNIT = DOCUMENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Background</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__BACKGROUND = DOCUMENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Root</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE__ROOT = DOCUMENT_FEATURE_COUNT + 2;

	/**
	 * The number of structural features of the '<em>Scene</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SCENE_FEATURE_COUNT = DOCUMENT_FEATURE_COUNT + 3;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Node <em>Node</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Node
	 * @see org.tilewright.model.ModelPackage#getNode()
	 * @generated
	 */
	public static final int NODE = 3;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__ID = 0;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__NAME = 1;

	/**
	 * The feature id for the '<em><b>X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__X = 2;

	/**
	 * The feature id for the '<em><b>Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__Y = 3;

	/**
	 * The feature id for the '<em><b>Z</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__Z = 4;

	/**
	 * The feature id for the '<em><b>Rotation</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__ROTATION = 5;

	/**
	 * The feature id for the '<em><b>Scale X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__SCALE_X = 6;

	/**
	 * The feature id for the '<em><b>Scale Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__SCALE_Y = 7;

	/**
	 * The feature id for the '<em><b>Visible</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__VISIBLE = 8;

	/**
	 * The feature id for the '<em><b>Locked</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__LOCKED = 9;

	/**
	 * The feature id for the '<em><b>Opacity</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__OPACITY = 10;

	/**
	 * The feature id for the '<em><b>Tint</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__TINT = 11;

	/**
	 * The feature id for the '<em><b>Components</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__COMPONENTS = 12;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__CHILDREN = 13;

	/**
	 * The number of structural features of the '<em>Node</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE_FEATURE_COUNT = 14;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Component <em>Component</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Component
	 * @see org.tilewright.model.ModelPackage#getComponent()
	 * @generated
	 */
	public static final int COMPONENT = 4;

	/**
	 * The number of structural features of the '<em>Component</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COMPONENT_FEATURE_COUNT = 0;

	/**
	 * The meta object id for the '{@link org.tilewright.model.OpaqueComponent <em>Opaque Component</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.OpaqueComponent
	 * @see org.tilewright.model.ModelPackage#getOpaqueComponent()
	 * @generated
	 */
	public static final int OPAQUE_COMPONENT = 5;

	/**
	 * The feature id for the '<em><b>Xml</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int OPAQUE_COMPONENT__XML = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Opaque Component</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int OPAQUE_COMPONENT_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Tilemap <em>Tilemap</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Tilemap
	 * @see org.tilewright.model.ModelPackage#getTilemap()
	 * @generated
	 */
	public static final int TILEMAP = 6;

	/**
	 * The feature id for the '<em><b>Tileset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__TILESET = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Cell Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__CELL_SIZE = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Bounds</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__BOUNDS = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Grow As Painted</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__GROW_AS_PAINTED = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Grid</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__GRID = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Slots</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__SLOTS = COMPONENT_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Cells</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP__CELLS = COMPONENT_FEATURE_COUNT + 6;

	/**
	 * The number of structural features of the '<em>Tilemap</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILEMAP_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 7;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Slot <em>Slot</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Slot
	 * @see org.tilewright.model.ModelPackage#getSlot()
	 * @generated
	 */
	public static final int SLOT = 7;

	/**
	 * The feature id for the '<em><b>Tileset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SLOT__TILESET = 0;

	/**
	 * The feature id for the '<em><b>Sheet</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SLOT__SHEET = 1;

	/**
	 * The number of structural features of the '<em>Slot</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SLOT_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Grid <em>Grid</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Grid
	 * @see org.tilewright.model.ModelPackage#getGrid()
	 * @generated
	 */
	public static final int GRID = 8;

	/**
	 * The feature id for the '<em><b>Shape</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__SHAPE = 0;

	/**
	 * The feature id for the '<em><b>Cell Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__CELL_WIDTH = 1;

	/**
	 * The feature id for the '<em><b>Cell Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__CELL_HEIGHT = 2;

	/**
	 * The feature id for the '<em><b>Render Order</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__RENDER_ORDER = 3;

	/**
	 * The feature id for the '<em><b>Stagger</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__STAGGER = 4;

	/**
	 * The feature id for the '<em><b>Side Length</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__SIDE_LENGTH = 5;

	/**
	 * The feature id for the '<em><b>Column Step X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__COLUMN_STEP_X = 6;

	/**
	 * The feature id for the '<em><b>Column Step Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__COLUMN_STEP_Y = 7;

	/**
	 * The feature id for the '<em><b>Row Step X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__ROW_STEP_X = 8;

	/**
	 * The feature id for the '<em><b>Row Step Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID__ROW_STEP_Y = 9;

	/**
	 * The number of structural features of the '<em>Grid</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_FEATURE_COUNT = 10;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Tileset <em>Tileset</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Tileset
	 * @see org.tilewright.model.ModelPackage#getTileset()
	 * @generated
	 */
	public static final int TILESET = 9;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__ID = DOCUMENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__NAME = DOCUMENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Grid</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__GRID = DOCUMENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Sheets</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET__SHEETS = DOCUMENT_FEATURE_COUNT + 3;

	/**
	 * The number of structural features of the '<em>Tileset</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILESET_FEATURE_COUNT = DOCUMENT_FEATURE_COUNT + 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Sheet <em>Sheet</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Sheet
	 * @see org.tilewright.model.ModelPackage#getSheet()
	 * @generated
	 */
	public static final int SHEET = 10;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__ID = 0;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__NAME = 1;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__OFFSET_X = 2;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__OFFSET_Y = 3;

	/**
	 * The number of structural features of the '<em>Sheet</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET_FEATURE_COUNT = 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.GridSheet <em>Grid Sheet</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.GridSheet
	 * @see org.tilewright.model.ModelPackage#getGridSheet()
	 * @generated
	 */
	public static final int GRID_SHEET = 11;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__ID = SHEET__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__NAME = SHEET__NAME;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__OFFSET_X = SHEET__OFFSET_X;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__OFFSET_Y = SHEET__OFFSET_Y;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__IMAGE = SHEET_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Tile Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__TILE_WIDTH = SHEET_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Tile Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__TILE_HEIGHT = SHEET_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Columns</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__COLUMNS = SHEET_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Rows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__ROWS = SHEET_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Margin</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__MARGIN = SHEET_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Spacing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__SPACING = SHEET_FEATURE_COUNT + 6;

	/**
	 * The feature id for the '<em><b>Transparent Color</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__TRANSPARENT_COLOR = SHEET_FEATURE_COUNT + 7;

	/**
	 * The feature id for the '<em><b>Numbered</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__NUMBERED = SHEET_FEATURE_COUNT + 8;

	/**
	 * The number of structural features of the '<em>Grid Sheet</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET_FEATURE_COUNT = SHEET_FEATURE_COUNT + 9;

	/**
	 * The meta object id for the '{@link org.tilewright.model.ImageCollection <em>Image Collection</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.ImageCollection
	 * @see org.tilewright.model.ModelPackage#getImageCollection()
	 * @generated
	 */
	public static final int IMAGE_COLLECTION = 12;

	/**
	 * The feature id for the '<em><b>Id</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__ID = SHEET__ID;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__NAME = SHEET__NAME;

	/**
	 * The feature id for the '<em><b>Offset X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__OFFSET_X = SHEET__OFFSET_X;

	/**
	 * The feature id for the '<em><b>Offset Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__OFFSET_Y = SHEET__OFFSET_Y;

	/**
	 * The feature id for the '<em><b>Pictures</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__PICTURES = SHEET_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Image Collection</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION_FEATURE_COUNT = SHEET_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Picture <em>Picture</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Picture
	 * @see org.tilewright.model.ModelPackage#getPicture()
	 * @generated
	 */
	public static final int PICTURE = 13;

	/**
	 * The feature id for the '<em><b>Number</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE__NUMBER = 0;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE__IMAGE = 1;

	/**
	 * The feature id for the '<em><b>X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE__X = 2;

	/**
	 * The feature id for the '<em><b>Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE__Y = 3;

	/**
	 * The feature id for the '<em><b>Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE__WIDTH = 4;

	/**
	 * The feature id for the '<em><b>Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE__HEIGHT = 5;

	/**
	 * The number of structural features of the '<em>Picture</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PICTURE_FEATURE_COUNT = 6;

	/**
	 * The meta object id for the '{@link org.tilewright.model.GridShape <em>Grid Shape</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.GridShape
	 * @see org.tilewright.model.ModelPackage#getGridShape()
	 * @generated
	 */
	public static final int GRID_SHAPE = 14;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Stagger <em>Stagger</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Stagger
	 * @see org.tilewright.model.ModelPackage#getStagger()
	 * @generated
	 */
	public static final int STAGGER = 15;

	/**
	 * The meta object id for the '{@link org.tilewright.model.RenderOrder <em>Render Order</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.RenderOrder
	 * @see org.tilewright.model.ModelPackage#getRenderOrder()
	 * @generated
	 */
	public static final int RENDER_ORDER = 16;

	/**
	 * The meta object id for the '<em>Asset Path</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.values.AssetPath
	 * @see org.tilewright.model.ModelPackage#getAssetPath()
	 * @generated
	 */
	public static final int ASSET_PATH = 17;

	/**
	 * The meta object id for the '<em>Rgba</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.values.Rgba
	 * @see org.tilewright.model.ModelPackage#getRgba()
	 * @generated
	 */
	public static final int RGBA = 18;

	/**
	 * The meta object id for the '<em>Cell Rect</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.cells.CellRect
	 * @see org.tilewright.model.ModelPackage#getCellRect()
	 * @generated
	 */
	public static final int CELL_RECT = 19;

	/**
	 * The meta object id for the '<em>Cell Grid</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.cells.CellGrid
	 * @see org.tilewright.model.ModelPackage#getCellGrid()
	 * @generated
	 */
	public static final int CELL_GRID = 20;

	/**
	 * The meta object id for the '<em>Xml Element</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.xml.XmlElement
	 * @see org.tilewright.model.ModelPackage#getXmlElement()
	 * @generated
	 */
	public static final int XML_ELEMENT = 21;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass documentEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass projectEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass sceneEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass nodeEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass componentEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass opaqueComponentEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass tilemapEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass slotEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass gridEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass tilesetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass sheetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass gridSheetEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass imageCollectionEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass pictureEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum gridShapeEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum staggerEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum renderOrderEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType assetPathEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType rgbaEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType cellRectEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType cellGridEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType xmlElementEDataType = null;

	/**
	 * Creates an instance of the model <b>Package</b>, registered with
	 * {@link org.eclipse.emf.ecore.EPackage.Registry EPackage.Registry} by the package
	 * package URI value.
	 * <p>Note: the correct way to create the package is via the static
	 * factory method {@link #init init()}, which also performs
	 * initialization of the package, or returns the registered package,
	 * if one already exists.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.eclipse.emf.ecore.EPackage.Registry
	 * @see org.tilewright.model.ModelPackage#eNS_URI
	 * @see #init()
	 * @generated
	 */
	private ModelPackage() {
		super(eNS_URI, ModelFactory.eINSTANCE);
	}
	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static boolean isInited = false;

	/**
	 * Creates, registers, and initializes the <b>Package</b> for this model, and for any others upon which it depends.
	 *
	 * <p>This method is used to initialize {@link ModelPackage#eINSTANCE} when that field is accessed.
	 * Clients should not invoke it directly. Instead, they should simply access that field to obtain the package.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #eNS_URI
	 * @see #createPackageContents()
	 * @see #initializePackageContents()
	 * @generated
	 */
	public static ModelPackage init() {
		if (isInited) return (ModelPackage)EPackage.Registry.INSTANCE.getEPackage(ModelPackage.eNS_URI);

		// Obtain or create and register package
		Object registeredModelPackage = EPackage.Registry.INSTANCE.get(eNS_URI);
		ModelPackage theModelPackage = registeredModelPackage instanceof ModelPackage ? (ModelPackage)registeredModelPackage : new ModelPackage();

		isInited = true;

		// Create package meta-data objects
		theModelPackage.createPackageContents();

		// Initialize created meta-data
		theModelPackage.initializePackageContents();

		// Mark meta-data to indicate it can't be changed
		theModelPackage.freeze();

		// Update the registry and return the package
		EPackage.Registry.INSTANCE.put(ModelPackage.eNS_URI, theModelPackage);
		return theModelPackage;
	}


	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Document <em>Document</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Document</em>'.
	 * @see org.tilewright.model.Document
	 * @generated
	 */
	public EClass getDocument() {
		return documentEClass;
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Project <em>Project</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Project</em>'.
	 * @see org.tilewright.model.Project
	 * @generated
	 */
	public EClass getProject() {
		return projectEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Project#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.Project#getName()
	 * @see #getProject()
	 * @generated
	 */
	public EAttribute getProject_Name() {
		return (EAttribute)projectEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Project#getStartScene <em>Start Scene</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Start Scene</em>'.
	 * @see org.tilewright.model.Project#getStartScene()
	 * @see #getProject()
	 * @generated
	 */
	public EAttribute getProject_StartScene() {
		return (EAttribute)projectEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Scene <em>Scene</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Scene</em>'.
	 * @see org.tilewright.model.Scene
	 * @generated
	 */
	public EClass getScene() {
		return sceneEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Scene#getPixelsPerUnit <em>Pixels Per Unit</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Pixels Per Unit</em>'.
	 * @see org.tilewright.model.Scene#getPixelsPerUnit()
	 * @see #getScene()
	 * @generated
	 */
	public EAttribute getScene_PixelsPerUnit() {
		return (EAttribute)sceneEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Scene#getBackground <em>Background</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Background</em>'.
	 * @see org.tilewright.model.Scene#getBackground()
	 * @see #getScene()
	 * @generated
	 */
	public EAttribute getScene_Background() {
		return (EAttribute)sceneEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the containment reference '{@link org.tilewright.model.Scene#getRoot <em>Root</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference '<em>Root</em>'.
	 * @see org.tilewright.model.Scene#getRoot()
	 * @see #getScene()
	 * @generated
	 */
	public EReference getScene_Root() {
		return (EReference)sceneEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Node <em>Node</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Node</em>'.
	 * @see org.tilewright.model.Node
	 * @generated
	 */
	public EClass getNode() {
		return nodeEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getId <em>Id</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Id</em>'.
	 * @see org.tilewright.model.Node#getId()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Id() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.Node#getName()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Name() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getX <em>X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>X</em>'.
	 * @see org.tilewright.model.Node#getX()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_X() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getY <em>Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Y</em>'.
	 * @see org.tilewright.model.Node#getY()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Y() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getZ <em>Z</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Z</em>'.
	 * @see org.tilewright.model.Node#getZ()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Z() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getRotation <em>Rotation</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rotation</em>'.
	 * @see org.tilewright.model.Node#getRotation()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Rotation() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getScaleX <em>Scale X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Scale X</em>'.
	 * @see org.tilewright.model.Node#getScaleX()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_ScaleX() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getScaleY <em>Scale Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Scale Y</em>'.
	 * @see org.tilewright.model.Node#getScaleY()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_ScaleY() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#isVisible <em>Visible</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Visible</em>'.
	 * @see org.tilewright.model.Node#isVisible()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Visible() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#isLocked <em>Locked</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Locked</em>'.
	 * @see org.tilewright.model.Node#isLocked()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Locked() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getOpacity <em>Opacity</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Opacity</em>'.
	 * @see org.tilewright.model.Node#getOpacity()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Opacity() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(10);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getTint <em>Tint</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tint</em>'.
	 * @see org.tilewright.model.Node#getTint()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Tint() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(11);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Node#getComponents <em>Components</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Components</em>'.
	 * @see org.tilewright.model.Node#getComponents()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_Components() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Node#getChildren <em>Children</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Children</em>'.
	 * @see org.tilewright.model.Node#getChildren()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_Children() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Component <em>Component</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Component</em>'.
	 * @see org.tilewright.model.Component
	 * @generated
	 */
	public EClass getComponent() {
		return componentEClass;
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.OpaqueComponent <em>Opaque Component</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Opaque Component</em>'.
	 * @see org.tilewright.model.OpaqueComponent
	 * @generated
	 */
	public EClass getOpaqueComponent() {
		return opaqueComponentEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.OpaqueComponent#getXml <em>Xml</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Xml</em>'.
	 * @see org.tilewright.model.OpaqueComponent#getXml()
	 * @see #getOpaqueComponent()
	 * @generated
	 */
	public EAttribute getOpaqueComponent_Xml() {
		return (EAttribute)opaqueComponentEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Tilemap <em>Tilemap</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Tilemap</em>'.
	 * @see org.tilewright.model.Tilemap
	 * @generated
	 */
	public EClass getTilemap() {
		return tilemapEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getTileset <em>Tileset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tileset</em>'.
	 * @see org.tilewright.model.Tilemap#getTileset()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_Tileset() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getCellSize <em>Cell Size</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cell Size</em>'.
	 * @see org.tilewright.model.Tilemap#getCellSize()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_CellSize() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getBounds <em>Bounds</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Bounds</em>'.
	 * @see org.tilewright.model.Tilemap#getBounds()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_Bounds() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#isGrowAsPainted <em>Grow As Painted</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Grow As Painted</em>'.
	 * @see org.tilewright.model.Tilemap#isGrowAsPainted()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_GrowAsPainted() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the containment reference '{@link org.tilewright.model.Tilemap#getGrid <em>Grid</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference '<em>Grid</em>'.
	 * @see org.tilewright.model.Tilemap#getGrid()
	 * @see #getTilemap()
	 * @generated
	 */
	public EReference getTilemap_Grid() {
		return (EReference)tilemapEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Tilemap#getSlots <em>Slots</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Slots</em>'.
	 * @see org.tilewright.model.Tilemap#getSlots()
	 * @see #getTilemap()
	 * @generated
	 */
	public EReference getTilemap_Slots() {
		return (EReference)tilemapEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tilemap#getCells <em>Cells</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cells</em>'.
	 * @see org.tilewright.model.Tilemap#getCells()
	 * @see #getTilemap()
	 * @generated
	 */
	public EAttribute getTilemap_Cells() {
		return (EAttribute)tilemapEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Slot <em>Slot</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Slot</em>'.
	 * @see org.tilewright.model.Slot
	 * @generated
	 */
	public EClass getSlot() {
		return slotEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Slot#getTileset <em>Tileset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tileset</em>'.
	 * @see org.tilewright.model.Slot#getTileset()
	 * @see #getSlot()
	 * @generated
	 */
	public EAttribute getSlot_Tileset() {
		return (EAttribute)slotEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Slot#getSheet <em>Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sheet</em>'.
	 * @see org.tilewright.model.Slot#getSheet()
	 * @see #getSlot()
	 * @generated
	 */
	public EAttribute getSlot_Sheet() {
		return (EAttribute)slotEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Grid <em>Grid</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Grid</em>'.
	 * @see org.tilewright.model.Grid
	 * @generated
	 */
	public EClass getGrid() {
		return gridEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getShape <em>Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shape</em>'.
	 * @see org.tilewright.model.Grid#getShape()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_Shape() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getCellWidth <em>Cell Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cell Width</em>'.
	 * @see org.tilewright.model.Grid#getCellWidth()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_CellWidth() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getCellHeight <em>Cell Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cell Height</em>'.
	 * @see org.tilewright.model.Grid#getCellHeight()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_CellHeight() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getRenderOrder <em>Render Order</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Render Order</em>'.
	 * @see org.tilewright.model.Grid#getRenderOrder()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_RenderOrder() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getStagger <em>Stagger</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Stagger</em>'.
	 * @see org.tilewright.model.Grid#getStagger()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_Stagger() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getSideLength <em>Side Length</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Side Length</em>'.
	 * @see org.tilewright.model.Grid#getSideLength()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_SideLength() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getColumnStepX <em>Column Step X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Column Step X</em>'.
	 * @see org.tilewright.model.Grid#getColumnStepX()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_ColumnStepX() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getColumnStepY <em>Column Step Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Column Step Y</em>'.
	 * @see org.tilewright.model.Grid#getColumnStepY()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_ColumnStepY() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getRowStepX <em>Row Step X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Row Step X</em>'.
	 * @see org.tilewright.model.Grid#getRowStepX()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_RowStepX() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Grid#getRowStepY <em>Row Step Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Row Step Y</em>'.
	 * @see org.tilewright.model.Grid#getRowStepY()
	 * @see #getGrid()
	 * @generated
	 */
	public EAttribute getGrid_RowStepY() {
		return (EAttribute)gridEClass.getEStructuralFeatures().get(9);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Tileset <em>Tileset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Tileset</em>'.
	 * @see org.tilewright.model.Tileset
	 * @generated
	 */
	public EClass getTileset() {
		return tilesetEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tileset#getId <em>Id</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Id</em>'.
	 * @see org.tilewright.model.Tileset#getId()
	 * @see #getTileset()
	 * @generated
	 */
	public EAttribute getTileset_Id() {
		return (EAttribute)tilesetEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tileset#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.Tileset#getName()
	 * @see #getTileset()
	 * @generated
	 */
	public EAttribute getTileset_Name() {
		return (EAttribute)tilesetEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the containment reference '{@link org.tilewright.model.Tileset#getGrid <em>Grid</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference '<em>Grid</em>'.
	 * @see org.tilewright.model.Tileset#getGrid()
	 * @see #getTileset()
	 * @generated
	 */
	public EReference getTileset_Grid() {
		return (EReference)tilesetEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Tileset#getSheets <em>Sheets</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Sheets</em>'.
	 * @see org.tilewright.model.Tileset#getSheets()
	 * @see #getTileset()
	 * @generated
	 */
	public EReference getTileset_Sheets() {
		return (EReference)tilesetEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Sheet <em>Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Sheet</em>'.
	 * @see org.tilewright.model.Sheet
	 * @generated
	 */
	public EClass getSheet() {
		return sheetEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sheet#getId <em>Id</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Id</em>'.
	 * @see org.tilewright.model.Sheet#getId()
	 * @see #getSheet()
	 * @generated
	 */
	public EAttribute getSheet_Id() {
		return (EAttribute)sheetEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sheet#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.Sheet#getName()
	 * @see #getSheet()
	 * @generated
	 */
	public EAttribute getSheet_Name() {
		return (EAttribute)sheetEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sheet#getOffsetX <em>Offset X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Offset X</em>'.
	 * @see org.tilewright.model.Sheet#getOffsetX()
	 * @see #getSheet()
	 * @generated
	 */
	public EAttribute getSheet_OffsetX() {
		return (EAttribute)sheetEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sheet#getOffsetY <em>Offset Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Offset Y</em>'.
	 * @see org.tilewright.model.Sheet#getOffsetY()
	 * @see #getSheet()
	 * @generated
	 */
	public EAttribute getSheet_OffsetY() {
		return (EAttribute)sheetEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.GridSheet <em>Grid Sheet</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Grid Sheet</em>'.
	 * @see org.tilewright.model.GridSheet
	 * @generated
	 */
	public EClass getGridSheet() {
		return gridSheetEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getImage <em>Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Image</em>'.
	 * @see org.tilewright.model.GridSheet#getImage()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_Image() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getTileWidth <em>Tile Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tile Width</em>'.
	 * @see org.tilewright.model.GridSheet#getTileWidth()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_TileWidth() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getTileHeight <em>Tile Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Tile Height</em>'.
	 * @see org.tilewright.model.GridSheet#getTileHeight()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_TileHeight() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getColumns <em>Columns</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Columns</em>'.
	 * @see org.tilewright.model.GridSheet#getColumns()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_Columns() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getRows <em>Rows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rows</em>'.
	 * @see org.tilewright.model.GridSheet#getRows()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_Rows() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getMargin <em>Margin</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Margin</em>'.
	 * @see org.tilewright.model.GridSheet#getMargin()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_Margin() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getSpacing <em>Spacing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Spacing</em>'.
	 * @see org.tilewright.model.GridSheet#getSpacing()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_Spacing() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#getTransparentColor <em>Transparent Color</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Transparent Color</em>'.
	 * @see org.tilewright.model.GridSheet#getTransparentColor()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_TransparentColor() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(7);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.GridSheet#isNumbered <em>Numbered</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Numbered</em>'.
	 * @see org.tilewright.model.GridSheet#isNumbered()
	 * @see #getGridSheet()
	 * @generated
	 */
	public EAttribute getGridSheet_Numbered() {
		return (EAttribute)gridSheetEClass.getEStructuralFeatures().get(8);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.ImageCollection <em>Image Collection</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Image Collection</em>'.
	 * @see org.tilewright.model.ImageCollection
	 * @generated
	 */
	public EClass getImageCollection() {
		return imageCollectionEClass;
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.ImageCollection#getPictures <em>Pictures</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Pictures</em>'.
	 * @see org.tilewright.model.ImageCollection#getPictures()
	 * @see #getImageCollection()
	 * @generated
	 */
	public EReference getImageCollection_Pictures() {
		return (EReference)imageCollectionEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Picture <em>Picture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Picture</em>'.
	 * @see org.tilewright.model.Picture
	 * @generated
	 */
	public EClass getPicture() {
		return pictureEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Picture#getNumber <em>Number</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Number</em>'.
	 * @see org.tilewright.model.Picture#getNumber()
	 * @see #getPicture()
	 * @generated
	 */
	public EAttribute getPicture_Number() {
		return (EAttribute)pictureEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Picture#getImage <em>Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Image</em>'.
	 * @see org.tilewright.model.Picture#getImage()
	 * @see #getPicture()
	 * @generated
	 */
	public EAttribute getPicture_Image() {
		return (EAttribute)pictureEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Picture#getX <em>X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>X</em>'.
	 * @see org.tilewright.model.Picture#getX()
	 * @see #getPicture()
	 * @generated
	 */
	public EAttribute getPicture_X() {
		return (EAttribute)pictureEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Picture#getY <em>Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Y</em>'.
	 * @see org.tilewright.model.Picture#getY()
	 * @see #getPicture()
	 * @generated
	 */
	public EAttribute getPicture_Y() {
		return (EAttribute)pictureEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Picture#getWidth <em>Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Width</em>'.
	 * @see org.tilewright.model.Picture#getWidth()
	 * @see #getPicture()
	 * @generated
	 */
	public EAttribute getPicture_Width() {
		return (EAttribute)pictureEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Picture#getHeight <em>Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Height</em>'.
	 * @see org.tilewright.model.Picture#getHeight()
	 * @see #getPicture()
	 * @generated
	 */
	public EAttribute getPicture_Height() {
		return (EAttribute)pictureEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.GridShape <em>Grid Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Grid Shape</em>'.
	 * @see org.tilewright.model.GridShape
	 * @generated
	 */
	public EEnum getGridShape() {
		return gridShapeEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.Stagger <em>Stagger</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Stagger</em>'.
	 * @see org.tilewright.model.Stagger
	 * @generated
	 */
	public EEnum getStagger() {
		return staggerEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.RenderOrder <em>Render Order</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Render Order</em>'.
	 * @see org.tilewright.model.RenderOrder
	 * @generated
	 */
	public EEnum getRenderOrder() {
		return renderOrderEEnum;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.values.AssetPath <em>Asset Path</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Asset Path</em>'.
	 * @see org.tilewright.model.values.AssetPath
	 * @model instanceClass="org.tilewright.model.values.AssetPath"
	 * @generated
	 */
	public EDataType getAssetPath() {
		return assetPathEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.values.Rgba <em>Rgba</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Rgba</em>'.
	 * @see org.tilewright.model.values.Rgba
	 * @model instanceClass="org.tilewright.model.values.Rgba"
	 * @generated
	 */
	public EDataType getRgba() {
		return rgbaEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.cells.CellRect <em>Cell Rect</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Cell Rect</em>'.
	 * @see org.tilewright.model.cells.CellRect
	 * @model instanceClass="org.tilewright.model.cells.CellRect"
	 * @generated
	 */
	public EDataType getCellRect() {
		return cellRectEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.cells.CellGrid <em>Cell Grid</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Cell Grid</em>'.
	 * @see org.tilewright.model.cells.CellGrid
	 * @model instanceClass="org.tilewright.model.cells.CellGrid"
	 * @generated
	 */
	public EDataType getCellGrid() {
		return cellGridEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.xml.XmlElement <em>Xml Element</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Xml Element</em>'.
	 * @see org.tilewright.model.xml.XmlElement
	 * @model instanceClass="org.tilewright.model.xml.XmlElement" serializeable="false"
	 * @generated
	 */
	public EDataType getXmlElement() {
		return xmlElementEDataType;
	}

	/**
	 * Returns the factory that creates the instances of the model.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the factory that creates the instances of the model.
	 * @generated
	 */
	public ModelFactory getModelFactory() {
		return (ModelFactory)getEFactoryInstance();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private boolean isCreated = false;

	/**
	 * Creates the meta-model objects for the package.  This method is
	 * guarded to have no affect on any invocation but its first.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public void createPackageContents() {
		if (isCreated) return;
		isCreated = true;

		// Create classes and their features
		documentEClass = createEClass(DOCUMENT);

		projectEClass = createEClass(PROJECT);
		createEAttribute(projectEClass, PROJECT__NAME);
		createEAttribute(projectEClass, PROJECT__START_SCENE);

		sceneEClass = createEClass(SCENE);
		createEAttribute(sceneEClass, SCENE__PIXELS_PER_UNIT);
		createEAttribute(sceneEClass, SCENE__BACKGROUND);
		createEReference(sceneEClass, SCENE__ROOT);

		nodeEClass = createEClass(NODE);
		createEAttribute(nodeEClass, NODE__ID);
		createEAttribute(nodeEClass, NODE__NAME);
		createEAttribute(nodeEClass, NODE__X);
		createEAttribute(nodeEClass, NODE__Y);
		createEAttribute(nodeEClass, NODE__Z);
		createEAttribute(nodeEClass, NODE__ROTATION);
		createEAttribute(nodeEClass, NODE__SCALE_X);
		createEAttribute(nodeEClass, NODE__SCALE_Y);
		createEAttribute(nodeEClass, NODE__VISIBLE);
		createEAttribute(nodeEClass, NODE__LOCKED);
		createEAttribute(nodeEClass, NODE__OPACITY);
		createEAttribute(nodeEClass, NODE__TINT);
		createEReference(nodeEClass, NODE__COMPONENTS);
		createEReference(nodeEClass, NODE__CHILDREN);

		componentEClass = createEClass(COMPONENT);

		opaqueComponentEClass = createEClass(OPAQUE_COMPONENT);
		createEAttribute(opaqueComponentEClass, OPAQUE_COMPONENT__XML);

		tilemapEClass = createEClass(TILEMAP);
		createEAttribute(tilemapEClass, TILEMAP__TILESET);
		createEAttribute(tilemapEClass, TILEMAP__CELL_SIZE);
		createEAttribute(tilemapEClass, TILEMAP__BOUNDS);
		createEAttribute(tilemapEClass, TILEMAP__GROW_AS_PAINTED);
		createEReference(tilemapEClass, TILEMAP__GRID);
		createEReference(tilemapEClass, TILEMAP__SLOTS);
		createEAttribute(tilemapEClass, TILEMAP__CELLS);

		slotEClass = createEClass(SLOT);
		createEAttribute(slotEClass, SLOT__TILESET);
		createEAttribute(slotEClass, SLOT__SHEET);

		gridEClass = createEClass(GRID);
		createEAttribute(gridEClass, GRID__SHAPE);
		createEAttribute(gridEClass, GRID__CELL_WIDTH);
		createEAttribute(gridEClass, GRID__CELL_HEIGHT);
		createEAttribute(gridEClass, GRID__RENDER_ORDER);
		createEAttribute(gridEClass, GRID__STAGGER);
		createEAttribute(gridEClass, GRID__SIDE_LENGTH);
		createEAttribute(gridEClass, GRID__COLUMN_STEP_X);
		createEAttribute(gridEClass, GRID__COLUMN_STEP_Y);
		createEAttribute(gridEClass, GRID__ROW_STEP_X);
		createEAttribute(gridEClass, GRID__ROW_STEP_Y);

		tilesetEClass = createEClass(TILESET);
		createEAttribute(tilesetEClass, TILESET__ID);
		createEAttribute(tilesetEClass, TILESET__NAME);
		createEReference(tilesetEClass, TILESET__GRID);
		createEReference(tilesetEClass, TILESET__SHEETS);

		sheetEClass = createEClass(SHEET);
		createEAttribute(sheetEClass, SHEET__ID);
		createEAttribute(sheetEClass, SHEET__NAME);
		createEAttribute(sheetEClass, SHEET__OFFSET_X);
		createEAttribute(sheetEClass, SHEET__OFFSET_Y);

		gridSheetEClass = createEClass(GRID_SHEET);
		createEAttribute(gridSheetEClass, GRID_SHEET__IMAGE);
		createEAttribute(gridSheetEClass, GRID_SHEET__TILE_WIDTH);
		createEAttribute(gridSheetEClass, GRID_SHEET__TILE_HEIGHT);
		createEAttribute(gridSheetEClass, GRID_SHEET__COLUMNS);
		createEAttribute(gridSheetEClass, GRID_SHEET__ROWS);
		createEAttribute(gridSheetEClass, GRID_SHEET__MARGIN);
		createEAttribute(gridSheetEClass, GRID_SHEET__SPACING);
		createEAttribute(gridSheetEClass, GRID_SHEET__TRANSPARENT_COLOR);
		createEAttribute(gridSheetEClass, GRID_SHEET__NUMBERED);

		imageCollectionEClass = createEClass(IMAGE_COLLECTION);
		createEReference(imageCollectionEClass, IMAGE_COLLECTION__PICTURES);

		pictureEClass = createEClass(PICTURE);
		createEAttribute(pictureEClass, PICTURE__NUMBER);
		createEAttribute(pictureEClass, PICTURE__IMAGE);
		createEAttribute(pictureEClass, PICTURE__X);
		createEAttribute(pictureEClass, PICTURE__Y);
		createEAttribute(pictureEClass, PICTURE__WIDTH);
		createEAttribute(pictureEClass, PICTURE__HEIGHT);

		// Create enums
		gridShapeEEnum = createEEnum(GRID_SHAPE);
		staggerEEnum = createEEnum(STAGGER);
		renderOrderEEnum = createEEnum(RENDER_ORDER);

		// Create data types
		assetPathEDataType = createEDataType(ASSET_PATH);
		rgbaEDataType = createEDataType(RGBA);
		cellRectEDataType = createEDataType(CELL_RECT);
		cellGridEDataType = createEDataType(CELL_GRID);
		xmlElementEDataType = createEDataType(XML_ELEMENT);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private boolean isInitialized = false;

	/**
	 * Complete the initialization of the package and its meta-model.  This
	 * method is guarded to have no affect on any invocation but its first.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public void initializePackageContents() {
		if (isInitialized) return;
		isInitialized = true;

		// Initialize package
		setName(eNAME);
		setNsPrefix(eNS_PREFIX);
		setNsURI(eNS_URI);

		// Create type parameters

		// Set bounds for type parameters

		// Add supertypes to classes
		projectEClass.getESuperTypes().add(this.getDocument());
		sceneEClass.getESuperTypes().add(this.getDocument());
		opaqueComponentEClass.getESuperTypes().add(this.getComponent());
		tilemapEClass.getESuperTypes().add(this.getComponent());
		tilesetEClass.getESuperTypes().add(this.getDocument());
		gridSheetEClass.getESuperTypes().add(this.getSheet());
		imageCollectionEClass.getESuperTypes().add(this.getSheet());

		// Initialize classes and features; add operations and parameters
		initEClass(documentEClass, Document.class, "Document", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);

		initEClass(projectEClass, Project.class, "Project", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getProject_Name(), ecorePackage.getEString(), "name", "", 0, 1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProject_StartScene(), this.getAssetPath(), "startScene", null, 0, 1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(sceneEClass, Scene.class, "Scene", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getScene_PixelsPerUnit(), ecorePackage.getEDouble(), "pixelsPerUnit", "16", 0, 1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getScene_Background(), this.getRgba(), "background", null, 0, 1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getScene_Root(), this.getNode(), null, "root", null, 1, 1, Scene.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(nodeEClass, Node.class, "Node", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getNode_Id(), ecorePackage.getEString(), "id", null, 1, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Name(), ecorePackage.getEString(), "name", "", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_X(), ecorePackage.getEDouble(), "x", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Y(), ecorePackage.getEDouble(), "y", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Z(), ecorePackage.getEDouble(), "z", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Rotation(), ecorePackage.getEDouble(), "rotation", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_ScaleX(), ecorePackage.getEDouble(), "scaleX", "1", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_ScaleY(), ecorePackage.getEDouble(), "scaleY", "1", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Visible(), ecorePackage.getEBoolean(), "visible", "true", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Locked(), ecorePackage.getEBoolean(), "locked", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Opacity(), ecorePackage.getEDouble(), "opacity", "1", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Tint(), this.getRgba(), "tint", "#ffffff", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_Components(), this.getComponent(), null, "components", null, 0, -1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_Children(), this.getNode(), null, "children", null, 0, -1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(componentEClass, Component.class, "Component", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);

		initEClass(opaqueComponentEClass, OpaqueComponent.class, "OpaqueComponent", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getOpaqueComponent_Xml(), this.getXmlElement(), "xml", null, 1, 1, OpaqueComponent.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(tilemapEClass, Tilemap.class, "Tilemap", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTilemap_Tileset(), this.getAssetPath(), "tileset", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_CellSize(), ecorePackage.getEDouble(), "cellSize", "1", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_Bounds(), this.getCellRect(), "bounds", "0 0 0 0", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_GrowAsPainted(), ecorePackage.getEBoolean(), "growAsPainted", "true", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTilemap_Grid(), this.getGrid(), null, "grid", null, 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTilemap_Slots(), this.getSlot(), null, "slots", null, 0, -1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTilemap_Cells(), this.getCellGrid(), "cells", "", 0, 1, Tilemap.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(slotEClass, Slot.class, "Slot", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getSlot_Tileset(), this.getAssetPath(), "tileset", null, 1, 1, Slot.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSlot_Sheet(), ecorePackage.getEString(), "sheet", null, 1, 1, Slot.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(gridEClass, Grid.class, "Grid", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getGrid_Shape(), this.getGridShape(), "shape", null, 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_CellWidth(), ecorePackage.getEInt(), "cellWidth", "16", 1, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_CellHeight(), ecorePackage.getEInt(), "cellHeight", "16", 1, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_RenderOrder(), this.getRenderOrder(), "renderOrder", null, 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_Stagger(), this.getStagger(), "stagger", null, 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_SideLength(), ecorePackage.getEInt(), "sideLength", null, 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_ColumnStepX(), ecorePackage.getEDouble(), "columnStepX", "16", 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_ColumnStepY(), ecorePackage.getEDouble(), "columnStepY", null, 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_RowStepX(), ecorePackage.getEDouble(), "rowStepX", null, 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGrid_RowStepY(), ecorePackage.getEDouble(), "rowStepY", "16", 0, 1, Grid.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(tilesetEClass, Tileset.class, "Tileset", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTileset_Id(), ecorePackage.getEString(), "id", null, 1, 1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTileset_Name(), ecorePackage.getEString(), "name", "", 0, 1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTileset_Grid(), this.getGrid(), null, "grid", null, 1, 1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getTileset_Sheets(), this.getSheet(), null, "sheets", null, 0, -1, Tileset.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(sheetEClass, Sheet.class, "Sheet", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getSheet_Id(), ecorePackage.getEString(), "id", null, 1, 1, Sheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSheet_Name(), ecorePackage.getEString(), "name", "", 0, 1, Sheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSheet_OffsetX(), ecorePackage.getEInt(), "offsetX", null, 0, 1, Sheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSheet_OffsetY(), ecorePackage.getEInt(), "offsetY", null, 0, 1, Sheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(gridSheetEClass, GridSheet.class, "GridSheet", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getGridSheet_Image(), this.getAssetPath(), "image", null, 1, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_TileWidth(), ecorePackage.getEInt(), "tileWidth", "16", 1, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_TileHeight(), ecorePackage.getEInt(), "tileHeight", "16", 1, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_Columns(), ecorePackage.getEInt(), "columns", "1", 1, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_Rows(), ecorePackage.getEInt(), "rows", "1", 1, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_Margin(), ecorePackage.getEInt(), "margin", null, 0, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_Spacing(), ecorePackage.getEInt(), "spacing", null, 0, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_TransparentColor(), this.getRgba(), "transparentColor", null, 0, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getGridSheet_Numbered(), ecorePackage.getEBoolean(), "numbered", null, 0, 1, GridSheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(imageCollectionEClass, ImageCollection.class, "ImageCollection", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEReference(getImageCollection_Pictures(), this.getPicture(), null, "pictures", null, 0, -1, ImageCollection.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(pictureEClass, Picture.class, "Picture", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getPicture_Number(), ecorePackage.getEInt(), "number", null, 1, 1, Picture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPicture_Image(), this.getAssetPath(), "image", null, 1, 1, Picture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPicture_X(), ecorePackage.getEInt(), "x", null, 0, 1, Picture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPicture_Y(), ecorePackage.getEInt(), "y", null, 0, 1, Picture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPicture_Width(), ecorePackage.getEInt(), "width", "16", 1, 1, Picture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getPicture_Height(), ecorePackage.getEInt(), "height", "16", 1, 1, Picture.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		// Initialize enums and add enum literals
		initEEnum(gridShapeEEnum, GridShape.class, "GridShape");
		addEEnumLiteral(gridShapeEEnum, GridShape.SQUARE);
		addEEnumLiteral(gridShapeEEnum, GridShape.ISOMETRIC);
		addEEnumLiteral(gridShapeEEnum, GridShape.STAGGERED_ROWS);
		addEEnumLiteral(gridShapeEEnum, GridShape.STAGGERED_COLUMNS);
		addEEnumLiteral(gridShapeEEnum, GridShape.HEX_POINTY);
		addEEnumLiteral(gridShapeEEnum, GridShape.HEX_FLAT);
		addEEnumLiteral(gridShapeEEnum, GridShape.CUSTOM);

		initEEnum(staggerEEnum, Stagger.class, "Stagger");
		addEEnumLiteral(staggerEEnum, Stagger.ODD);
		addEEnumLiteral(staggerEEnum, Stagger.EVEN);

		initEEnum(renderOrderEEnum, RenderOrder.class, "RenderOrder");
		addEEnumLiteral(renderOrderEEnum, RenderOrder.RIGHT_DOWN);
		addEEnumLiteral(renderOrderEEnum, RenderOrder.RIGHT_UP);
		addEEnumLiteral(renderOrderEEnum, RenderOrder.LEFT_DOWN);
		addEEnumLiteral(renderOrderEEnum, RenderOrder.LEFT_UP);

		// Initialize data types
		initEDataType(assetPathEDataType, AssetPath.class, "AssetPath", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(rgbaEDataType, Rgba.class, "Rgba", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(cellRectEDataType, CellRect.class, "CellRect", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(cellGridEDataType, CellGrid.class, "CellGrid", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(xmlElementEDataType, XmlElement.class, "XmlElement", !IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);

		// Create resource
		createResource(eNS_URI);

		// Create annotations
		// range
		createRangeAnnotations();
	}

	/**
	 * Initializes the annotations for <b>range</b>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void createRangeAnnotations() {
		String source = "range";
		addAnnotation
		  (getScene_PixelsPerUnit(),
		   source,
		   new String[] {
			   "min", "0.001",
			   "max", "65536"
		   });
		addAnnotation
		  (getNode_X(),
		   source,
		   new String[] {
			   "min", "-1000000000",
			   "max", "1000000000"
		   });
		addAnnotation
		  (getNode_Y(),
		   source,
		   new String[] {
			   "min", "-1000000000",
			   "max", "1000000000"
		   });
		addAnnotation
		  (getNode_Z(),
		   source,
		   new String[] {
			   "min", "-1000000000",
			   "max", "1000000000"
		   });
		addAnnotation
		  (getNode_Rotation(),
		   source,
		   new String[] {
			   "min", "-1000000000",
			   "max", "1000000000"
		   });
		addAnnotation
		  (getNode_ScaleX(),
		   source,
		   new String[] {
			   "min", "-1000000",
			   "max", "1000000"
		   });
		addAnnotation
		  (getNode_ScaleY(),
		   source,
		   new String[] {
			   "min", "-1000000",
			   "max", "1000000"
		   });
		addAnnotation
		  (getNode_Opacity(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1"
		   });
		addAnnotation
		  (getTilemap_CellSize(),
		   source,
		   new String[] {
			   "min", "0.001",
			   "max", "1000000"
		   });
		addAnnotation
		  (getGrid_CellWidth(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getGrid_CellHeight(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getGrid_SideLength(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getGrid_ColumnStepX(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getGrid_ColumnStepY(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getGrid_RowStepX(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getGrid_RowStepY(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getSheet_OffsetX(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getSheet_OffsetY(),
		   source,
		   new String[] {
			   "min", "-4096",
			   "max", "4096"
		   });
		addAnnotation
		  (getGridSheet_TileWidth(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getGridSheet_TileHeight(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getGridSheet_Columns(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "65536"
		   });
		addAnnotation
		  (getGridSheet_Rows(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "65536"
		   });
		addAnnotation
		  (getGridSheet_Margin(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getGridSheet_Spacing(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getPicture_Number(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getPicture_X(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "16384"
		   });
		addAnnotation
		  (getPicture_Y(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "16384"
		   });
		addAnnotation
		  (getPicture_Width(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
		addAnnotation
		  (getPicture_Height(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "4096"
		   });
	}

	/**
	 * <!-- begin-user-doc -->
	 * Defines literals for the meta objects that represent
	 * <ul>
	 *   <li>each class,</li>
	 *   <li>each feature of each class,</li>
	 *   <li>each enum,</li>
	 *   <li>and each data type</li>
	 * </ul>
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public interface Literals {
		/**
		 * The meta object literal for the '{@link org.tilewright.model.Document <em>Document</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Document
		 * @see org.tilewright.model.ModelPackage#getDocument()
		 * @generated
		 */
		public static final EClass DOCUMENT = eINSTANCE.getDocument();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Project <em>Project</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Project
		 * @see org.tilewright.model.ModelPackage#getProject()
		 * @generated
		 */
		public static final EClass PROJECT = eINSTANCE.getProject();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROJECT__NAME = eINSTANCE.getProject_Name();

		/**
		 * The meta object literal for the '<em><b>Start Scene</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROJECT__START_SCENE = eINSTANCE.getProject_StartScene();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Scene <em>Scene</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Scene
		 * @see org.tilewright.model.ModelPackage#getScene()
		 * @generated
		 */
		public static final EClass SCENE = eINSTANCE.getScene();

		/**
		 * The meta object literal for the '<em><b>Pixels Per Unit</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SCENE__PIXELS_PER_UNIT = eINSTANCE.getScene_PixelsPerUnit();

		/**
		 * The meta object literal for the '<em><b>Background</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SCENE__BACKGROUND = eINSTANCE.getScene_Background();

		/**
		 * The meta object literal for the '<em><b>Root</b></em>' containment reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SCENE__ROOT = eINSTANCE.getScene_Root();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Node <em>Node</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Node
		 * @see org.tilewright.model.ModelPackage#getNode()
		 * @generated
		 */
		public static final EClass NODE = eINSTANCE.getNode();

		/**
		 * The meta object literal for the '<em><b>Id</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__ID = eINSTANCE.getNode_Id();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__NAME = eINSTANCE.getNode_Name();

		/**
		 * The meta object literal for the '<em><b>X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__X = eINSTANCE.getNode_X();

		/**
		 * The meta object literal for the '<em><b>Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__Y = eINSTANCE.getNode_Y();

		/**
		 * The meta object literal for the '<em><b>Z</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__Z = eINSTANCE.getNode_Z();

		/**
		 * The meta object literal for the '<em><b>Rotation</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__ROTATION = eINSTANCE.getNode_Rotation();

		/**
		 * The meta object literal for the '<em><b>Scale X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__SCALE_X = eINSTANCE.getNode_ScaleX();

		/**
		 * The meta object literal for the '<em><b>Scale Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__SCALE_Y = eINSTANCE.getNode_ScaleY();

		/**
		 * The meta object literal for the '<em><b>Visible</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__VISIBLE = eINSTANCE.getNode_Visible();

		/**
		 * The meta object literal for the '<em><b>Locked</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__LOCKED = eINSTANCE.getNode_Locked();

		/**
		 * The meta object literal for the '<em><b>Opacity</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__OPACITY = eINSTANCE.getNode_Opacity();

		/**
		 * The meta object literal for the '<em><b>Tint</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__TINT = eINSTANCE.getNode_Tint();

		/**
		 * The meta object literal for the '<em><b>Components</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__COMPONENTS = eINSTANCE.getNode_Components();

		/**
		 * The meta object literal for the '<em><b>Children</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__CHILDREN = eINSTANCE.getNode_Children();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Component <em>Component</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Component
		 * @see org.tilewright.model.ModelPackage#getComponent()
		 * @generated
		 */
		public static final EClass COMPONENT = eINSTANCE.getComponent();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.OpaqueComponent <em>Opaque Component</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.OpaqueComponent
		 * @see org.tilewright.model.ModelPackage#getOpaqueComponent()
		 * @generated
		 */
		public static final EClass OPAQUE_COMPONENT = eINSTANCE.getOpaqueComponent();

		/**
		 * The meta object literal for the '<em><b>Xml</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute OPAQUE_COMPONENT__XML = eINSTANCE.getOpaqueComponent_Xml();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Tilemap <em>Tilemap</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Tilemap
		 * @see org.tilewright.model.ModelPackage#getTilemap()
		 * @generated
		 */
		public static final EClass TILEMAP = eINSTANCE.getTilemap();

		/**
		 * The meta object literal for the '<em><b>Tileset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__TILESET = eINSTANCE.getTilemap_Tileset();

		/**
		 * The meta object literal for the '<em><b>Cell Size</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__CELL_SIZE = eINSTANCE.getTilemap_CellSize();

		/**
		 * The meta object literal for the '<em><b>Bounds</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__BOUNDS = eINSTANCE.getTilemap_Bounds();

		/**
		 * The meta object literal for the '<em><b>Grow As Painted</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__GROW_AS_PAINTED = eINSTANCE.getTilemap_GrowAsPainted();

		/**
		 * The meta object literal for the '<em><b>Grid</b></em>' containment reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILEMAP__GRID = eINSTANCE.getTilemap_Grid();

		/**
		 * The meta object literal for the '<em><b>Slots</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILEMAP__SLOTS = eINSTANCE.getTilemap_Slots();

		/**
		 * The meta object literal for the '<em><b>Cells</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILEMAP__CELLS = eINSTANCE.getTilemap_Cells();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Slot <em>Slot</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Slot
		 * @see org.tilewright.model.ModelPackage#getSlot()
		 * @generated
		 */
		public static final EClass SLOT = eINSTANCE.getSlot();

		/**
		 * The meta object literal for the '<em><b>Tileset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SLOT__TILESET = eINSTANCE.getSlot_Tileset();

		/**
		 * The meta object literal for the '<em><b>Sheet</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SLOT__SHEET = eINSTANCE.getSlot_Sheet();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Grid <em>Grid</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Grid
		 * @see org.tilewright.model.ModelPackage#getGrid()
		 * @generated
		 */
		public static final EClass GRID = eINSTANCE.getGrid();

		/**
		 * The meta object literal for the '<em><b>Shape</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__SHAPE = eINSTANCE.getGrid_Shape();

		/**
		 * The meta object literal for the '<em><b>Cell Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__CELL_WIDTH = eINSTANCE.getGrid_CellWidth();

		/**
		 * The meta object literal for the '<em><b>Cell Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__CELL_HEIGHT = eINSTANCE.getGrid_CellHeight();

		/**
		 * The meta object literal for the '<em><b>Render Order</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__RENDER_ORDER = eINSTANCE.getGrid_RenderOrder();

		/**
		 * The meta object literal for the '<em><b>Stagger</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__STAGGER = eINSTANCE.getGrid_Stagger();

		/**
		 * The meta object literal for the '<em><b>Side Length</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__SIDE_LENGTH = eINSTANCE.getGrid_SideLength();

		/**
		 * The meta object literal for the '<em><b>Column Step X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__COLUMN_STEP_X = eINSTANCE.getGrid_ColumnStepX();

		/**
		 * The meta object literal for the '<em><b>Column Step Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__COLUMN_STEP_Y = eINSTANCE.getGrid_ColumnStepY();

		/**
		 * The meta object literal for the '<em><b>Row Step X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__ROW_STEP_X = eINSTANCE.getGrid_RowStepX();

		/**
		 * The meta object literal for the '<em><b>Row Step Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID__ROW_STEP_Y = eINSTANCE.getGrid_RowStepY();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Tileset <em>Tileset</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Tileset
		 * @see org.tilewright.model.ModelPackage#getTileset()
		 * @generated
		 */
		public static final EClass TILESET = eINSTANCE.getTileset();

		/**
		 * The meta object literal for the '<em><b>Id</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILESET__ID = eINSTANCE.getTileset_Id();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILESET__NAME = eINSTANCE.getTileset_Name();

		/**
		 * The meta object literal for the '<em><b>Grid</b></em>' containment reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILESET__GRID = eINSTANCE.getTileset_Grid();

		/**
		 * The meta object literal for the '<em><b>Sheets</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference TILESET__SHEETS = eINSTANCE.getTileset_Sheets();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Sheet <em>Sheet</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Sheet
		 * @see org.tilewright.model.ModelPackage#getSheet()
		 * @generated
		 */
		public static final EClass SHEET = eINSTANCE.getSheet();

		/**
		 * The meta object literal for the '<em><b>Id</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SHEET__ID = eINSTANCE.getSheet_Id();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SHEET__NAME = eINSTANCE.getSheet_Name();

		/**
		 * The meta object literal for the '<em><b>Offset X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SHEET__OFFSET_X = eINSTANCE.getSheet_OffsetX();

		/**
		 * The meta object literal for the '<em><b>Offset Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SHEET__OFFSET_Y = eINSTANCE.getSheet_OffsetY();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.GridSheet <em>Grid Sheet</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.GridSheet
		 * @see org.tilewright.model.ModelPackage#getGridSheet()
		 * @generated
		 */
		public static final EClass GRID_SHEET = eINSTANCE.getGridSheet();

		/**
		 * The meta object literal for the '<em><b>Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__IMAGE = eINSTANCE.getGridSheet_Image();

		/**
		 * The meta object literal for the '<em><b>Tile Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__TILE_WIDTH = eINSTANCE.getGridSheet_TileWidth();

		/**
		 * The meta object literal for the '<em><b>Tile Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__TILE_HEIGHT = eINSTANCE.getGridSheet_TileHeight();

		/**
		 * The meta object literal for the '<em><b>Columns</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__COLUMNS = eINSTANCE.getGridSheet_Columns();

		/**
		 * The meta object literal for the '<em><b>Rows</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__ROWS = eINSTANCE.getGridSheet_Rows();

		/**
		 * The meta object literal for the '<em><b>Margin</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__MARGIN = eINSTANCE.getGridSheet_Margin();

		/**
		 * The meta object literal for the '<em><b>Spacing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__SPACING = eINSTANCE.getGridSheet_Spacing();

		/**
		 * The meta object literal for the '<em><b>Transparent Color</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__TRANSPARENT_COLOR = eINSTANCE.getGridSheet_TransparentColor();

		/**
		 * The meta object literal for the '<em><b>Numbered</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute GRID_SHEET__NUMBERED = eINSTANCE.getGridSheet_Numbered();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.ImageCollection <em>Image Collection</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.ImageCollection
		 * @see org.tilewright.model.ModelPackage#getImageCollection()
		 * @generated
		 */
		public static final EClass IMAGE_COLLECTION = eINSTANCE.getImageCollection();

		/**
		 * The meta object literal for the '<em><b>Pictures</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference IMAGE_COLLECTION__PICTURES = eINSTANCE.getImageCollection_Pictures();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Picture <em>Picture</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Picture
		 * @see org.tilewright.model.ModelPackage#getPicture()
		 * @generated
		 */
		public static final EClass PICTURE = eINSTANCE.getPicture();

		/**
		 * The meta object literal for the '<em><b>Number</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PICTURE__NUMBER = eINSTANCE.getPicture_Number();

		/**
		 * The meta object literal for the '<em><b>Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PICTURE__IMAGE = eINSTANCE.getPicture_Image();

		/**
		 * The meta object literal for the '<em><b>X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PICTURE__X = eINSTANCE.getPicture_X();

		/**
		 * The meta object literal for the '<em><b>Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PICTURE__Y = eINSTANCE.getPicture_Y();

		/**
		 * The meta object literal for the '<em><b>Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PICTURE__WIDTH = eINSTANCE.getPicture_Width();

		/**
		 * The meta object literal for the '<em><b>Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PICTURE__HEIGHT = eINSTANCE.getPicture_Height();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.GridShape <em>Grid Shape</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.GridShape
		 * @see org.tilewright.model.ModelPackage#getGridShape()
		 * @generated
		 */
		public static final EEnum GRID_SHAPE = eINSTANCE.getGridShape();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Stagger <em>Stagger</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Stagger
		 * @see org.tilewright.model.ModelPackage#getStagger()
		 * @generated
		 */
		public static final EEnum STAGGER = eINSTANCE.getStagger();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.RenderOrder <em>Render Order</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.RenderOrder
		 * @see org.tilewright.model.ModelPackage#getRenderOrder()
		 * @generated
		 */
		public static final EEnum RENDER_ORDER = eINSTANCE.getRenderOrder();

		/**
		 * The meta object literal for the '<em>Asset Path</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.values.AssetPath
		 * @see org.tilewright.model.ModelPackage#getAssetPath()
		 * @generated
		 */
		public static final EDataType ASSET_PATH = eINSTANCE.getAssetPath();

		/**
		 * The meta object literal for the '<em>Rgba</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.values.Rgba
		 * @see org.tilewright.model.ModelPackage#getRgba()
		 * @generated
		 */
		public static final EDataType RGBA = eINSTANCE.getRgba();

		/**
		 * The meta object literal for the '<em>Cell Rect</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.cells.CellRect
		 * @see org.tilewright.model.ModelPackage#getCellRect()
		 * @generated
		 */
		public static final EDataType CELL_RECT = eINSTANCE.getCellRect();

		/**
		 * The meta object literal for the '<em>Cell Grid</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.cells.CellGrid
		 * @see org.tilewright.model.ModelPackage#getCellGrid()
		 * @generated
		 */
		public static final EDataType CELL_GRID = eINSTANCE.getCellGrid();

		/**
		 * The meta object literal for the '<em>Xml Element</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.xml.XmlElement
		 * @see org.tilewright.model.ModelPackage#getXmlElement()
		 * @generated
		 */
		public static final EDataType XML_ELEMENT = eINSTANCE.getXmlElement();

	}

} //ModelPackage
