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
import org.tilewright.model.values.FrameList;
import org.tilewright.model.values.NodeRef;
import org.tilewright.model.values.Points;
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
	 * The feature id for the '<em><b>Images</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__IMAGES = DOCUMENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Stamps</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT__STAMPS = DOCUMENT_FEATURE_COUNT + 3;

	/**
	 * The number of structural features of the '<em>Project</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROJECT_FEATURE_COUNT = DOCUMENT_FEATURE_COUNT + 4;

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
	 * The feature id for the '<em><b>Parallax X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__PARALLAX_X = 12;

	/**
	 * The feature id for the '<em><b>Parallax Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__PARALLAX_Y = 13;

	/**
	 * The feature id for the '<em><b>Sort By Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__SORT_BY_Y = 14;

	/**
	 * The feature id for the '<em><b>Tags</b></em>' attribute list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__TAGS = 15;

	/**
	 * The feature id for the '<em><b>Material</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__MATERIAL = 16;

	/**
	 * The feature id for the '<em><b>Properties</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__PROPERTIES = 17;

	/**
	 * The feature id for the '<em><b>Components</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__COMPONENTS = 18;

	/**
	 * The feature id for the '<em><b>Children</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE__CHILDREN = 19;

	/**
	 * The number of structural features of the '<em>Node</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE_FEATURE_COUNT = 20;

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
	 * The feature id for the '<em><b>Tiles</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET__TILES = 4;

	/**
	 * The number of structural features of the '<em>Sheet</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SHEET_FEATURE_COUNT = 5;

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
	 * The feature id for the '<em><b>Tiles</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int GRID_SHEET__TILES = SHEET__TILES;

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
	 * The feature id for the '<em><b>Tiles</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_COLLECTION__TILES = SHEET__TILES;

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
	 * The meta object id for the '{@link org.tilewright.model.Tile <em>Tile</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Tile
	 * @see org.tilewright.model.ModelPackage#getTile()
	 * @generated
	 */
	public static final int TILE = 14;

	/**
	 * The feature id for the '<em><b>Address</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__ADDRESS = 0;

	/**
	 * The feature id for the '<em><b>Priority</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__PRIORITY = 1;

	/**
	 * The feature id for the '<em><b>Sort Offset</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE__SORT_OFFSET = 2;

	/**
	 * The number of structural features of the '<em>Tile</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TILE_FEATURE_COUNT = 3;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Material <em>Material</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Material
	 * @see org.tilewright.model.ModelPackage#getMaterial()
	 * @generated
	 */
	public static final int MATERIAL = 15;

	/**
	 * The feature id for the '<em><b>Texture</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MATERIAL__TEXTURE = 0;

	/**
	 * The feature id for the '<em><b>Columns</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MATERIAL__COLUMNS = 1;

	/**
	 * The feature id for the '<em><b>Rows</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MATERIAL__ROWS = 2;

	/**
	 * The feature id for the '<em><b>Smooth</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MATERIAL__SMOOTH = 3;

	/**
	 * The number of structural features of the '<em>Material</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MATERIAL_FEATURE_COUNT = 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Sprite <em>Sprite</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Sprite
	 * @see org.tilewright.model.ModelPackage#getSprite()
	 * @generated
	 */
	public static final int SPRITE = 16;

	/**
	 * The feature id for the '<em><b>Frame</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__FRAME = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Pivot X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__PIVOT_X = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Pivot Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__PIVOT_Y = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Flip X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__FLIP_X = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The feature id for the '<em><b>Flip Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__FLIP_Y = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The feature id for the '<em><b>Playing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__PLAYING = COMPONENT_FEATURE_COUNT + 5;

	/**
	 * The feature id for the '<em><b>Animations</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE__ANIMATIONS = COMPONENT_FEATURE_COUNT + 6;

	/**
	 * The number of structural features of the '<em>Sprite</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SPRITE_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 7;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Animation <em>Animation</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Animation
	 * @see org.tilewright.model.ModelPackage#getAnimation()
	 * @generated
	 */
	public static final int ANIMATION = 17;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATION__NAME = 0;

	/**
	 * The feature id for the '<em><b>Frames</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATION__FRAMES = 1;

	/**
	 * The feature id for the '<em><b>Rate</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATION__RATE = 2;

	/**
	 * The feature id for the '<em><b>Loop</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATION__LOOP = 3;

	/**
	 * The number of structural features of the '<em>Animation</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ANIMATION_FEATURE_COUNT = 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.RepeatingImage <em>Repeating Image</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.RepeatingImage
	 * @see org.tilewright.model.ModelPackage#getRepeatingImage()
	 * @generated
	 */
	public static final int REPEATING_IMAGE = 18;

	/**
	 * The feature id for the '<em><b>Repeat X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int REPEATING_IMAGE__REPEAT_X = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Repeat Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int REPEATING_IMAGE__REPEAT_Y = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The number of structural features of the '<em>Repeating Image</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int REPEATING_IMAGE_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Label <em>Label</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Label
	 * @see org.tilewright.model.ModelPackage#getLabel()
	 * @generated
	 */
	public static final int LABEL = 19;

	/**
	 * The feature id for the '<em><b>Text</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__TEXT = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Font</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__FONT = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Size</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__SIZE = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Align</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL__ALIGN = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The number of structural features of the '<em>Label</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int LABEL_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Camera <em>Camera</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Camera
	 * @see org.tilewright.model.ModelPackage#getCamera()
	 * @generated
	 */
	public static final int CAMERA = 20;

	/**
	 * The feature id for the '<em><b>Projection</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__PROJECTION = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Ortho Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__ORTHO_HEIGHT = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Fov Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__FOV_Y = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Active</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA__ACTIVE = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The number of structural features of the '<em>Camera</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int CAMERA_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Marker <em>Marker</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Marker
	 * @see org.tilewright.model.ModelPackage#getMarker()
	 * @generated
	 */
	public static final int MARKER = 21;

	/**
	 * The feature id for the '<em><b>Shape</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER__SHAPE = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER__WIDTH = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The feature id for the '<em><b>Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER__HEIGHT = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The feature id for the '<em><b>Points</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER__POINTS = COMPONENT_FEATURE_COUNT + 3;

	/**
	 * The number of structural features of the '<em>Marker</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int MARKER_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Instance <em>Instance</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Instance
	 * @see org.tilewright.model.ModelPackage#getInstance()
	 * @generated
	 */
	public static final int INSTANCE = 22;

	/**
	 * The feature id for the '<em><b>Scene</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INSTANCE__SCENE = COMPONENT_FEATURE_COUNT + 0;

	/**
	 * The feature id for the '<em><b>Overrides</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INSTANCE__OVERRIDES = COMPONENT_FEATURE_COUNT + 1;

	/**
	 * The number of structural features of the '<em>Instance</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int INSTANCE_FEATURE_COUNT = COMPONENT_FEATURE_COUNT + 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.ValueOverride <em>Value Override</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.ValueOverride
	 * @see org.tilewright.model.ModelPackage#getValueOverride()
	 * @generated
	 */
	public static final int VALUE_OVERRIDE = 23;

	/**
	 * The feature id for the '<em><b>Target</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VALUE_OVERRIDE__TARGET = 0;

	/**
	 * The feature id for the '<em><b>Part</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VALUE_OVERRIDE__PART = 1;

	/**
	 * The feature id for the '<em><b>Attribute</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VALUE_OVERRIDE__ATTRIBUTE = 2;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VALUE_OVERRIDE__VALUE = 3;

	/**
	 * The number of structural features of the '<em>Value Override</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int VALUE_OVERRIDE_FEATURE_COUNT = 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Property <em>Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Property
	 * @see org.tilewright.model.ModelPackage#getProperty()
	 * @generated
	 */
	public static final int PROPERTY = 24;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROPERTY__NAME = 0;

	/**
	 * The number of structural features of the '<em>Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int PROPERTY_FEATURE_COUNT = 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.TextProperty <em>Text Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.TextProperty
	 * @see org.tilewright.model.ModelPackage#getTextProperty()
	 * @generated
	 */
	public static final int TEXT_PROPERTY = 25;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Text Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int TEXT_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.NumberProperty <em>Number Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.NumberProperty
	 * @see org.tilewright.model.ModelPackage#getNumberProperty()
	 * @generated
	 */
	public static final int NUMBER_PROPERTY = 26;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NUMBER_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NUMBER_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Number Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NUMBER_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.WholeProperty <em>Whole Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.WholeProperty
	 * @see org.tilewright.model.ModelPackage#getWholeProperty()
	 * @generated
	 */
	public static final int WHOLE_PROPERTY = 27;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WHOLE_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WHOLE_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Whole Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int WHOLE_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.FlagProperty <em>Flag Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.FlagProperty
	 * @see org.tilewright.model.ModelPackage#getFlagProperty()
	 * @generated
	 */
	public static final int FLAG_PROPERTY = 28;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FLAG_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FLAG_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Flag Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FLAG_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.ColorProperty <em>Color Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.ColorProperty
	 * @see org.tilewright.model.ModelPackage#getColorProperty()
	 * @generated
	 */
	public static final int COLOR_PROPERTY = 29;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Color Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int COLOR_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.AssetProperty <em>Asset Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.AssetProperty
	 * @see org.tilewright.model.ModelPackage#getAssetProperty()
	 * @generated
	 */
	public static final int ASSET_PROPERTY = 30;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASSET_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASSET_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Asset Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int ASSET_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.NodeProperty <em>Node Property</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.NodeProperty
	 * @see org.tilewright.model.ModelPackage#getNodeProperty()
	 * @generated
	 */
	public static final int NODE_PROPERTY = 31;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE_PROPERTY__NAME = PROPERTY__NAME;

	/**
	 * The feature id for the '<em><b>Value</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE_PROPERTY__VALUE = PROPERTY_FEATURE_COUNT + 0;

	/**
	 * The number of structural features of the '<em>Node Property</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int NODE_PROPERTY_FEATURE_COUNT = PROPERTY_FEATURE_COUNT + 1;

	/**
	 * The meta object id for the '{@link org.tilewright.model.ImageCut <em>Image Cut</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.ImageCut
	 * @see org.tilewright.model.ModelPackage#getImageCut()
	 * @generated
	 */
	public static final int IMAGE_CUT = 32;

	/**
	 * The feature id for the '<em><b>Image</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT__IMAGE = 0;

	/**
	 * The feature id for the '<em><b>Cell Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT__CELL_WIDTH = 1;

	/**
	 * The feature id for the '<em><b>Cell Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT__CELL_HEIGHT = 2;

	/**
	 * The feature id for the '<em><b>Margin</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT__MARGIN = 3;

	/**
	 * The feature id for the '<em><b>Spacing</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT__SPACING = 4;

	/**
	 * The feature id for the '<em><b>Frames</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT__FRAMES = 5;

	/**
	 * The number of structural features of the '<em>Image Cut</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int IMAGE_CUT_FEATURE_COUNT = 6;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Frame <em>Frame</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Frame
	 * @see org.tilewright.model.ModelPackage#getFrame()
	 * @generated
	 */
	public static final int FRAME = 33;

	/**
	 * The feature id for the '<em><b>X</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FRAME__X = 0;

	/**
	 * The feature id for the '<em><b>Y</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FRAME__Y = 1;

	/**
	 * The feature id for the '<em><b>Width</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FRAME__WIDTH = 2;

	/**
	 * The feature id for the '<em><b>Height</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FRAME__HEIGHT = 3;

	/**
	 * The number of structural features of the '<em>Frame</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int FRAME_FEATURE_COUNT = 4;

	/**
	 * The meta object id for the '{@link org.tilewright.model.SavedStamp <em>Saved Stamp</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.SavedStamp
	 * @see org.tilewright.model.ModelPackage#getSavedStamp()
	 * @generated
	 */
	public static final int SAVED_STAMP = 34;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SAVED_STAMP__NAME = 0;

	/**
	 * The feature id for the '<em><b>Layers</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SAVED_STAMP__LAYERS = 1;

	/**
	 * The number of structural features of the '<em>Saved Stamp</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int SAVED_STAMP_FEATURE_COUNT = 2;

	/**
	 * The meta object id for the '{@link org.tilewright.model.StampLayer <em>Stamp Layer</em>}' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.StampLayer
	 * @see org.tilewright.model.ModelPackage#getStampLayer()
	 * @generated
	 */
	public static final int STAMP_LAYER = 35;

	/**
	 * The feature id for the '<em><b>Name</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STAMP_LAYER__NAME = 0;

	/**
	 * The feature id for the '<em><b>Slots</b></em>' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STAMP_LAYER__SLOTS = 1;

	/**
	 * The feature id for the '<em><b>Cells</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STAMP_LAYER__CELLS = 2;

	/**
	 * The number of structural features of the '<em>Stamp Layer</em>' class.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 * @ordered
	 */
	public static final int STAMP_LAYER_FEATURE_COUNT = 3;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Alignment <em>Alignment</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Alignment
	 * @see org.tilewright.model.ModelPackage#getAlignment()
	 * @generated
	 */
	public static final int ALIGNMENT = 36;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Lens <em>Lens</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Lens
	 * @see org.tilewright.model.ModelPackage#getLens()
	 * @generated
	 */
	public static final int LENS = 37;

	/**
	 * The meta object id for the '{@link org.tilewright.model.MarkerShape <em>Marker Shape</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.MarkerShape
	 * @see org.tilewright.model.ModelPackage#getMarkerShape()
	 * @generated
	 */
	public static final int MARKER_SHAPE = 38;

	/**
	 * The meta object id for the '{@link org.tilewright.model.GridShape <em>Grid Shape</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.GridShape
	 * @see org.tilewright.model.ModelPackage#getGridShape()
	 * @generated
	 */
	public static final int GRID_SHAPE = 39;

	/**
	 * The meta object id for the '{@link org.tilewright.model.Stagger <em>Stagger</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.Stagger
	 * @see org.tilewright.model.ModelPackage#getStagger()
	 * @generated
	 */
	public static final int STAGGER = 40;

	/**
	 * The meta object id for the '{@link org.tilewright.model.RenderOrder <em>Render Order</em>}' enum.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.RenderOrder
	 * @see org.tilewright.model.ModelPackage#getRenderOrder()
	 * @generated
	 */
	public static final int RENDER_ORDER = 41;

	/**
	 * The meta object id for the '<em>Frame List</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.values.FrameList
	 * @see org.tilewright.model.ModelPackage#getFrameList()
	 * @generated
	 */
	public static final int FRAME_LIST = 42;

	/**
	 * The meta object id for the '<em>Points</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.values.Points
	 * @see org.tilewright.model.ModelPackage#getPoints()
	 * @generated
	 */
	public static final int POINTS = 43;

	/**
	 * The meta object id for the '<em>Node Ref</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.values.NodeRef
	 * @see org.tilewright.model.ModelPackage#getNodeRef()
	 * @generated
	 */
	public static final int NODE_REF = 44;

	/**
	 * The meta object id for the '<em>Asset Path</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.values.AssetPath
	 * @see org.tilewright.model.ModelPackage#getAssetPath()
	 * @generated
	 */
	public static final int ASSET_PATH = 45;

	/**
	 * The meta object id for the '<em>Rgba</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.values.Rgba
	 * @see org.tilewright.model.ModelPackage#getRgba()
	 * @generated
	 */
	public static final int RGBA = 46;

	/**
	 * The meta object id for the '<em>Cell Rect</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.cells.CellRect
	 * @see org.tilewright.model.ModelPackage#getCellRect()
	 * @generated
	 */
	public static final int CELL_RECT = 47;

	/**
	 * The meta object id for the '<em>Cell Grid</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.cells.CellGrid
	 * @see org.tilewright.model.ModelPackage#getCellGrid()
	 * @generated
	 */
	public static final int CELL_GRID = 48;

	/**
	 * The meta object id for the '<em>Xml Element</em>' data type.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see org.tilewright.model.xml.XmlElement
	 * @see org.tilewright.model.ModelPackage#getXmlElement()
	 * @generated
	 */
	public static final int XML_ELEMENT = 49;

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
	private EClass tileEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass materialEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass spriteEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass animationEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass repeatingImageEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass labelEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass cameraEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass markerEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass instanceEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass valueOverrideEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass propertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass textPropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass numberPropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass wholePropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass flagPropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass colorPropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass assetPropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass nodePropertyEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass imageCutEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass frameEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass savedStampEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EClass stampLayerEClass = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum alignmentEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum lensEEnum = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EEnum markerShapeEEnum = null;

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
	private EDataType frameListEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType pointsEDataType = null;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private EDataType nodeRefEDataType = null;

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
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Project#getImages <em>Images</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Images</em>'.
	 * @see org.tilewright.model.Project#getImages()
	 * @see #getProject()
	 * @generated
	 */
	public EReference getProject_Images() {
		return (EReference)projectEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Project#getStamps <em>Stamps</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Stamps</em>'.
	 * @see org.tilewright.model.Project#getStamps()
	 * @see #getProject()
	 * @generated
	 */
	public EReference getProject_Stamps() {
		return (EReference)projectEClass.getEStructuralFeatures().get(3);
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
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getParallaxX <em>Parallax X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Parallax X</em>'.
	 * @see org.tilewright.model.Node#getParallaxX()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_ParallaxX() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(12);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#getParallaxY <em>Parallax Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Parallax Y</em>'.
	 * @see org.tilewright.model.Node#getParallaxY()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_ParallaxY() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(13);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Node#isSortByY <em>Sort By Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sort By Y</em>'.
	 * @see org.tilewright.model.Node#isSortByY()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_SortByY() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(14);
	}

	/**
	 * Returns the meta object for the attribute list '{@link org.tilewright.model.Node#getTags <em>Tags</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute list '<em>Tags</em>'.
	 * @see org.tilewright.model.Node#getTags()
	 * @see #getNode()
	 * @generated
	 */
	public EAttribute getNode_Tags() {
		return (EAttribute)nodeEClass.getEStructuralFeatures().get(15);
	}

	/**
	 * Returns the meta object for the containment reference '{@link org.tilewright.model.Node#getMaterial <em>Material</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference '<em>Material</em>'.
	 * @see org.tilewright.model.Node#getMaterial()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_Material() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(16);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Node#getProperties <em>Properties</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Properties</em>'.
	 * @see org.tilewright.model.Node#getProperties()
	 * @see #getNode()
	 * @generated
	 */
	public EReference getNode_Properties() {
		return (EReference)nodeEClass.getEStructuralFeatures().get(17);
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
		return (EReference)nodeEClass.getEStructuralFeatures().get(18);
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
		return (EReference)nodeEClass.getEStructuralFeatures().get(19);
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
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Sheet#getTiles <em>Tiles</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Tiles</em>'.
	 * @see org.tilewright.model.Sheet#getTiles()
	 * @see #getSheet()
	 * @generated
	 */
	public EReference getSheet_Tiles() {
		return (EReference)sheetEClass.getEStructuralFeatures().get(4);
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
	 * Returns the meta object for class '{@link org.tilewright.model.Tile <em>Tile</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Tile</em>'.
	 * @see org.tilewright.model.Tile
	 * @generated
	 */
	public EClass getTile() {
		return tileEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getAddress <em>Address</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Address</em>'.
	 * @see org.tilewright.model.Tile#getAddress()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Address() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getPriority <em>Priority</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Priority</em>'.
	 * @see org.tilewright.model.Tile#getPriority()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_Priority() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Tile#getSortOffset <em>Sort Offset</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Sort Offset</em>'.
	 * @see org.tilewright.model.Tile#getSortOffset()
	 * @see #getTile()
	 * @generated
	 */
	public EAttribute getTile_SortOffset() {
		return (EAttribute)tileEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Material <em>Material</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Material</em>'.
	 * @see org.tilewright.model.Material
	 * @generated
	 */
	public EClass getMaterial() {
		return materialEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Material#getTexture <em>Texture</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Texture</em>'.
	 * @see org.tilewright.model.Material#getTexture()
	 * @see #getMaterial()
	 * @generated
	 */
	public EAttribute getMaterial_Texture() {
		return (EAttribute)materialEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Material#getColumns <em>Columns</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Columns</em>'.
	 * @see org.tilewright.model.Material#getColumns()
	 * @see #getMaterial()
	 * @generated
	 */
	public EAttribute getMaterial_Columns() {
		return (EAttribute)materialEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Material#getRows <em>Rows</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rows</em>'.
	 * @see org.tilewright.model.Material#getRows()
	 * @see #getMaterial()
	 * @generated
	 */
	public EAttribute getMaterial_Rows() {
		return (EAttribute)materialEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Material#isSmooth <em>Smooth</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Smooth</em>'.
	 * @see org.tilewright.model.Material#isSmooth()
	 * @see #getMaterial()
	 * @generated
	 */
	public EAttribute getMaterial_Smooth() {
		return (EAttribute)materialEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Sprite <em>Sprite</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Sprite</em>'.
	 * @see org.tilewright.model.Sprite
	 * @generated
	 */
	public EClass getSprite() {
		return spriteEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#getFrame <em>Frame</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Frame</em>'.
	 * @see org.tilewright.model.Sprite#getFrame()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_Frame() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#getPivotX <em>Pivot X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Pivot X</em>'.
	 * @see org.tilewright.model.Sprite#getPivotX()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_PivotX() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#getPivotY <em>Pivot Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Pivot Y</em>'.
	 * @see org.tilewright.model.Sprite#getPivotY()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_PivotY() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#isFlipX <em>Flip X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Flip X</em>'.
	 * @see org.tilewright.model.Sprite#isFlipX()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_FlipX() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#isFlipY <em>Flip Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Flip Y</em>'.
	 * @see org.tilewright.model.Sprite#isFlipY()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_FlipY() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Sprite#getPlaying <em>Playing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Playing</em>'.
	 * @see org.tilewright.model.Sprite#getPlaying()
	 * @see #getSprite()
	 * @generated
	 */
	public EAttribute getSprite_Playing() {
		return (EAttribute)spriteEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Sprite#getAnimations <em>Animations</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Animations</em>'.
	 * @see org.tilewright.model.Sprite#getAnimations()
	 * @see #getSprite()
	 * @generated
	 */
	public EReference getSprite_Animations() {
		return (EReference)spriteEClass.getEStructuralFeatures().get(6);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Animation <em>Animation</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Animation</em>'.
	 * @see org.tilewright.model.Animation
	 * @generated
	 */
	public EClass getAnimation() {
		return animationEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Animation#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.Animation#getName()
	 * @see #getAnimation()
	 * @generated
	 */
	public EAttribute getAnimation_Name() {
		return (EAttribute)animationEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Animation#getFrames <em>Frames</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Frames</em>'.
	 * @see org.tilewright.model.Animation#getFrames()
	 * @see #getAnimation()
	 * @generated
	 */
	public EAttribute getAnimation_Frames() {
		return (EAttribute)animationEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Animation#getRate <em>Rate</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Rate</em>'.
	 * @see org.tilewright.model.Animation#getRate()
	 * @see #getAnimation()
	 * @generated
	 */
	public EAttribute getAnimation_Rate() {
		return (EAttribute)animationEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Animation#isLoop <em>Loop</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Loop</em>'.
	 * @see org.tilewright.model.Animation#isLoop()
	 * @see #getAnimation()
	 * @generated
	 */
	public EAttribute getAnimation_Loop() {
		return (EAttribute)animationEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.RepeatingImage <em>Repeating Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Repeating Image</em>'.
	 * @see org.tilewright.model.RepeatingImage
	 * @generated
	 */
	public EClass getRepeatingImage() {
		return repeatingImageEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RepeatingImage#isRepeatX <em>Repeat X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Repeat X</em>'.
	 * @see org.tilewright.model.RepeatingImage#isRepeatX()
	 * @see #getRepeatingImage()
	 * @generated
	 */
	public EAttribute getRepeatingImage_RepeatX() {
		return (EAttribute)repeatingImageEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.RepeatingImage#isRepeatY <em>Repeat Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Repeat Y</em>'.
	 * @see org.tilewright.model.RepeatingImage#isRepeatY()
	 * @see #getRepeatingImage()
	 * @generated
	 */
	public EAttribute getRepeatingImage_RepeatY() {
		return (EAttribute)repeatingImageEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Label <em>Label</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Label</em>'.
	 * @see org.tilewright.model.Label
	 * @generated
	 */
	public EClass getLabel() {
		return labelEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#getText <em>Text</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Text</em>'.
	 * @see org.tilewright.model.Label#getText()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Text() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#getFont <em>Font</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Font</em>'.
	 * @see org.tilewright.model.Label#getFont()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Font() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#getSize <em>Size</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Size</em>'.
	 * @see org.tilewright.model.Label#getSize()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Size() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Label#getAlign <em>Align</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Align</em>'.
	 * @see org.tilewright.model.Label#getAlign()
	 * @see #getLabel()
	 * @generated
	 */
	public EAttribute getLabel_Align() {
		return (EAttribute)labelEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Camera <em>Camera</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Camera</em>'.
	 * @see org.tilewright.model.Camera
	 * @generated
	 */
	public EClass getCamera() {
		return cameraEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getProjection <em>Projection</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Projection</em>'.
	 * @see org.tilewright.model.Camera#getProjection()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_Projection() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getOrthoHeight <em>Ortho Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Ortho Height</em>'.
	 * @see org.tilewright.model.Camera#getOrthoHeight()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_OrthoHeight() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#getFovY <em>Fov Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Fov Y</em>'.
	 * @see org.tilewright.model.Camera#getFovY()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_FovY() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Camera#isActive <em>Active</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Active</em>'.
	 * @see org.tilewright.model.Camera#isActive()
	 * @see #getCamera()
	 * @generated
	 */
	public EAttribute getCamera_Active() {
		return (EAttribute)cameraEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Marker <em>Marker</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Marker</em>'.
	 * @see org.tilewright.model.Marker
	 * @generated
	 */
	public EClass getMarker() {
		return markerEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Marker#getShape <em>Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Shape</em>'.
	 * @see org.tilewright.model.Marker#getShape()
	 * @see #getMarker()
	 * @generated
	 */
	public EAttribute getMarker_Shape() {
		return (EAttribute)markerEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Marker#getWidth <em>Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Width</em>'.
	 * @see org.tilewright.model.Marker#getWidth()
	 * @see #getMarker()
	 * @generated
	 */
	public EAttribute getMarker_Width() {
		return (EAttribute)markerEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Marker#getHeight <em>Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Height</em>'.
	 * @see org.tilewright.model.Marker#getHeight()
	 * @see #getMarker()
	 * @generated
	 */
	public EAttribute getMarker_Height() {
		return (EAttribute)markerEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Marker#getPoints <em>Points</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Points</em>'.
	 * @see org.tilewright.model.Marker#getPoints()
	 * @see #getMarker()
	 * @generated
	 */
	public EAttribute getMarker_Points() {
		return (EAttribute)markerEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Instance <em>Instance</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Instance</em>'.
	 * @see org.tilewright.model.Instance
	 * @generated
	 */
	public EClass getInstance() {
		return instanceEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Instance#getScene <em>Scene</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Scene</em>'.
	 * @see org.tilewright.model.Instance#getScene()
	 * @see #getInstance()
	 * @generated
	 */
	public EAttribute getInstance_Scene() {
		return (EAttribute)instanceEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.Instance#getOverrides <em>Overrides</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Overrides</em>'.
	 * @see org.tilewright.model.Instance#getOverrides()
	 * @see #getInstance()
	 * @generated
	 */
	public EReference getInstance_Overrides() {
		return (EReference)instanceEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.ValueOverride <em>Value Override</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Value Override</em>'.
	 * @see org.tilewright.model.ValueOverride
	 * @generated
	 */
	public EClass getValueOverride() {
		return valueOverrideEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ValueOverride#getTarget <em>Target</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Target</em>'.
	 * @see org.tilewright.model.ValueOverride#getTarget()
	 * @see #getValueOverride()
	 * @generated
	 */
	public EAttribute getValueOverride_Target() {
		return (EAttribute)valueOverrideEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ValueOverride#getPart <em>Part</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Part</em>'.
	 * @see org.tilewright.model.ValueOverride#getPart()
	 * @see #getValueOverride()
	 * @generated
	 */
	public EAttribute getValueOverride_Part() {
		return (EAttribute)valueOverrideEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ValueOverride#getAttribute <em>Attribute</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Attribute</em>'.
	 * @see org.tilewright.model.ValueOverride#getAttribute()
	 * @see #getValueOverride()
	 * @generated
	 */
	public EAttribute getValueOverride_Attribute() {
		return (EAttribute)valueOverrideEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ValueOverride#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.ValueOverride#getValue()
	 * @see #getValueOverride()
	 * @generated
	 */
	public EAttribute getValueOverride_Value() {
		return (EAttribute)valueOverrideEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Property <em>Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Property</em>'.
	 * @see org.tilewright.model.Property
	 * @generated
	 */
	public EClass getProperty() {
		return propertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Property#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.Property#getName()
	 * @see #getProperty()
	 * @generated
	 */
	public EAttribute getProperty_Name() {
		return (EAttribute)propertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.TextProperty <em>Text Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Text Property</em>'.
	 * @see org.tilewright.model.TextProperty
	 * @generated
	 */
	public EClass getTextProperty() {
		return textPropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.TextProperty#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.TextProperty#getValue()
	 * @see #getTextProperty()
	 * @generated
	 */
	public EAttribute getTextProperty_Value() {
		return (EAttribute)textPropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.NumberProperty <em>Number Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Number Property</em>'.
	 * @see org.tilewright.model.NumberProperty
	 * @generated
	 */
	public EClass getNumberProperty() {
		return numberPropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.NumberProperty#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.NumberProperty#getValue()
	 * @see #getNumberProperty()
	 * @generated
	 */
	public EAttribute getNumberProperty_Value() {
		return (EAttribute)numberPropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.WholeProperty <em>Whole Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Whole Property</em>'.
	 * @see org.tilewright.model.WholeProperty
	 * @generated
	 */
	public EClass getWholeProperty() {
		return wholePropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.WholeProperty#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.WholeProperty#getValue()
	 * @see #getWholeProperty()
	 * @generated
	 */
	public EAttribute getWholeProperty_Value() {
		return (EAttribute)wholePropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.FlagProperty <em>Flag Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Flag Property</em>'.
	 * @see org.tilewright.model.FlagProperty
	 * @generated
	 */
	public EClass getFlagProperty() {
		return flagPropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.FlagProperty#isValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.FlagProperty#isValue()
	 * @see #getFlagProperty()
	 * @generated
	 */
	public EAttribute getFlagProperty_Value() {
		return (EAttribute)flagPropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.ColorProperty <em>Color Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Color Property</em>'.
	 * @see org.tilewright.model.ColorProperty
	 * @generated
	 */
	public EClass getColorProperty() {
		return colorPropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ColorProperty#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.ColorProperty#getValue()
	 * @see #getColorProperty()
	 * @generated
	 */
	public EAttribute getColorProperty_Value() {
		return (EAttribute)colorPropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.AssetProperty <em>Asset Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Asset Property</em>'.
	 * @see org.tilewright.model.AssetProperty
	 * @generated
	 */
	public EClass getAssetProperty() {
		return assetPropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.AssetProperty#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.AssetProperty#getValue()
	 * @see #getAssetProperty()
	 * @generated
	 */
	public EAttribute getAssetProperty_Value() {
		return (EAttribute)assetPropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.NodeProperty <em>Node Property</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Node Property</em>'.
	 * @see org.tilewright.model.NodeProperty
	 * @generated
	 */
	public EClass getNodeProperty() {
		return nodePropertyEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.NodeProperty#getValue <em>Value</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Value</em>'.
	 * @see org.tilewright.model.NodeProperty#getValue()
	 * @see #getNodeProperty()
	 * @generated
	 */
	public EAttribute getNodeProperty_Value() {
		return (EAttribute)nodePropertyEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.ImageCut <em>Image Cut</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Image Cut</em>'.
	 * @see org.tilewright.model.ImageCut
	 * @generated
	 */
	public EClass getImageCut() {
		return imageCutEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ImageCut#getImage <em>Image</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Image</em>'.
	 * @see org.tilewright.model.ImageCut#getImage()
	 * @see #getImageCut()
	 * @generated
	 */
	public EAttribute getImageCut_Image() {
		return (EAttribute)imageCutEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ImageCut#getCellWidth <em>Cell Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cell Width</em>'.
	 * @see org.tilewright.model.ImageCut#getCellWidth()
	 * @see #getImageCut()
	 * @generated
	 */
	public EAttribute getImageCut_CellWidth() {
		return (EAttribute)imageCutEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ImageCut#getCellHeight <em>Cell Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cell Height</em>'.
	 * @see org.tilewright.model.ImageCut#getCellHeight()
	 * @see #getImageCut()
	 * @generated
	 */
	public EAttribute getImageCut_CellHeight() {
		return (EAttribute)imageCutEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ImageCut#getMargin <em>Margin</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Margin</em>'.
	 * @see org.tilewright.model.ImageCut#getMargin()
	 * @see #getImageCut()
	 * @generated
	 */
	public EAttribute getImageCut_Margin() {
		return (EAttribute)imageCutEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.ImageCut#getSpacing <em>Spacing</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Spacing</em>'.
	 * @see org.tilewright.model.ImageCut#getSpacing()
	 * @see #getImageCut()
	 * @generated
	 */
	public EAttribute getImageCut_Spacing() {
		return (EAttribute)imageCutEClass.getEStructuralFeatures().get(4);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.ImageCut#getFrames <em>Frames</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Frames</em>'.
	 * @see org.tilewright.model.ImageCut#getFrames()
	 * @see #getImageCut()
	 * @generated
	 */
	public EReference getImageCut_Frames() {
		return (EReference)imageCutEClass.getEStructuralFeatures().get(5);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.Frame <em>Frame</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Frame</em>'.
	 * @see org.tilewright.model.Frame
	 * @generated
	 */
	public EClass getFrame() {
		return frameEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Frame#getX <em>X</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>X</em>'.
	 * @see org.tilewright.model.Frame#getX()
	 * @see #getFrame()
	 * @generated
	 */
	public EAttribute getFrame_X() {
		return (EAttribute)frameEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Frame#getY <em>Y</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Y</em>'.
	 * @see org.tilewright.model.Frame#getY()
	 * @see #getFrame()
	 * @generated
	 */
	public EAttribute getFrame_Y() {
		return (EAttribute)frameEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Frame#getWidth <em>Width</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Width</em>'.
	 * @see org.tilewright.model.Frame#getWidth()
	 * @see #getFrame()
	 * @generated
	 */
	public EAttribute getFrame_Width() {
		return (EAttribute)frameEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.Frame#getHeight <em>Height</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Height</em>'.
	 * @see org.tilewright.model.Frame#getHeight()
	 * @see #getFrame()
	 * @generated
	 */
	public EAttribute getFrame_Height() {
		return (EAttribute)frameEClass.getEStructuralFeatures().get(3);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.SavedStamp <em>Saved Stamp</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Saved Stamp</em>'.
	 * @see org.tilewright.model.SavedStamp
	 * @generated
	 */
	public EClass getSavedStamp() {
		return savedStampEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.SavedStamp#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.SavedStamp#getName()
	 * @see #getSavedStamp()
	 * @generated
	 */
	public EAttribute getSavedStamp_Name() {
		return (EAttribute)savedStampEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.SavedStamp#getLayers <em>Layers</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Layers</em>'.
	 * @see org.tilewright.model.SavedStamp#getLayers()
	 * @see #getSavedStamp()
	 * @generated
	 */
	public EReference getSavedStamp_Layers() {
		return (EReference)savedStampEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for class '{@link org.tilewright.model.StampLayer <em>Stamp Layer</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for class '<em>Stamp Layer</em>'.
	 * @see org.tilewright.model.StampLayer
	 * @generated
	 */
	public EClass getStampLayer() {
		return stampLayerEClass;
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.StampLayer#getName <em>Name</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Name</em>'.
	 * @see org.tilewright.model.StampLayer#getName()
	 * @see #getStampLayer()
	 * @generated
	 */
	public EAttribute getStampLayer_Name() {
		return (EAttribute)stampLayerEClass.getEStructuralFeatures().get(0);
	}

	/**
	 * Returns the meta object for the containment reference list '{@link org.tilewright.model.StampLayer#getSlots <em>Slots</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the containment reference list '<em>Slots</em>'.
	 * @see org.tilewright.model.StampLayer#getSlots()
	 * @see #getStampLayer()
	 * @generated
	 */
	public EReference getStampLayer_Slots() {
		return (EReference)stampLayerEClass.getEStructuralFeatures().get(1);
	}

	/**
	 * Returns the meta object for the attribute '{@link org.tilewright.model.StampLayer#getCells <em>Cells</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for the attribute '<em>Cells</em>'.
	 * @see org.tilewright.model.StampLayer#getCells()
	 * @see #getStampLayer()
	 * @generated
	 */
	public EAttribute getStampLayer_Cells() {
		return (EAttribute)stampLayerEClass.getEStructuralFeatures().get(2);
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.Alignment <em>Alignment</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Alignment</em>'.
	 * @see org.tilewright.model.Alignment
	 * @generated
	 */
	public EEnum getAlignment() {
		return alignmentEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.Lens <em>Lens</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Lens</em>'.
	 * @see org.tilewright.model.Lens
	 * @generated
	 */
	public EEnum getLens() {
		return lensEEnum;
	}

	/**
	 * Returns the meta object for enum '{@link org.tilewright.model.MarkerShape <em>Marker Shape</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for enum '<em>Marker Shape</em>'.
	 * @see org.tilewright.model.MarkerShape
	 * @generated
	 */
	public EEnum getMarkerShape() {
		return markerShapeEEnum;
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
	 * Returns the meta object for data type '{@link org.tilewright.model.values.FrameList <em>Frame List</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Frame List</em>'.
	 * @see org.tilewright.model.values.FrameList
	 * @model instanceClass="org.tilewright.model.values.FrameList"
	 * @generated
	 */
	public EDataType getFrameList() {
		return frameListEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.values.Points <em>Points</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Points</em>'.
	 * @see org.tilewright.model.values.Points
	 * @model instanceClass="org.tilewright.model.values.Points"
	 * @generated
	 */
	public EDataType getPoints() {
		return pointsEDataType;
	}

	/**
	 * Returns the meta object for data type '{@link org.tilewright.model.values.NodeRef <em>Node Ref</em>}'.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the meta object for data type '<em>Node Ref</em>'.
	 * @see org.tilewright.model.values.NodeRef
	 * @model instanceClass="org.tilewright.model.values.NodeRef"
	 * @generated
	 */
	public EDataType getNodeRef() {
		return nodeRefEDataType;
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
		createEReference(projectEClass, PROJECT__IMAGES);
		createEReference(projectEClass, PROJECT__STAMPS);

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
		createEAttribute(nodeEClass, NODE__PARALLAX_X);
		createEAttribute(nodeEClass, NODE__PARALLAX_Y);
		createEAttribute(nodeEClass, NODE__SORT_BY_Y);
		createEAttribute(nodeEClass, NODE__TAGS);
		createEReference(nodeEClass, NODE__MATERIAL);
		createEReference(nodeEClass, NODE__PROPERTIES);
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
		createEReference(sheetEClass, SHEET__TILES);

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

		tileEClass = createEClass(TILE);
		createEAttribute(tileEClass, TILE__ADDRESS);
		createEAttribute(tileEClass, TILE__PRIORITY);
		createEAttribute(tileEClass, TILE__SORT_OFFSET);

		materialEClass = createEClass(MATERIAL);
		createEAttribute(materialEClass, MATERIAL__TEXTURE);
		createEAttribute(materialEClass, MATERIAL__COLUMNS);
		createEAttribute(materialEClass, MATERIAL__ROWS);
		createEAttribute(materialEClass, MATERIAL__SMOOTH);

		spriteEClass = createEClass(SPRITE);
		createEAttribute(spriteEClass, SPRITE__FRAME);
		createEAttribute(spriteEClass, SPRITE__PIVOT_X);
		createEAttribute(spriteEClass, SPRITE__PIVOT_Y);
		createEAttribute(spriteEClass, SPRITE__FLIP_X);
		createEAttribute(spriteEClass, SPRITE__FLIP_Y);
		createEAttribute(spriteEClass, SPRITE__PLAYING);
		createEReference(spriteEClass, SPRITE__ANIMATIONS);

		animationEClass = createEClass(ANIMATION);
		createEAttribute(animationEClass, ANIMATION__NAME);
		createEAttribute(animationEClass, ANIMATION__FRAMES);
		createEAttribute(animationEClass, ANIMATION__RATE);
		createEAttribute(animationEClass, ANIMATION__LOOP);

		repeatingImageEClass = createEClass(REPEATING_IMAGE);
		createEAttribute(repeatingImageEClass, REPEATING_IMAGE__REPEAT_X);
		createEAttribute(repeatingImageEClass, REPEATING_IMAGE__REPEAT_Y);

		labelEClass = createEClass(LABEL);
		createEAttribute(labelEClass, LABEL__TEXT);
		createEAttribute(labelEClass, LABEL__FONT);
		createEAttribute(labelEClass, LABEL__SIZE);
		createEAttribute(labelEClass, LABEL__ALIGN);

		cameraEClass = createEClass(CAMERA);
		createEAttribute(cameraEClass, CAMERA__PROJECTION);
		createEAttribute(cameraEClass, CAMERA__ORTHO_HEIGHT);
		createEAttribute(cameraEClass, CAMERA__FOV_Y);
		createEAttribute(cameraEClass, CAMERA__ACTIVE);

		markerEClass = createEClass(MARKER);
		createEAttribute(markerEClass, MARKER__SHAPE);
		createEAttribute(markerEClass, MARKER__WIDTH);
		createEAttribute(markerEClass, MARKER__HEIGHT);
		createEAttribute(markerEClass, MARKER__POINTS);

		instanceEClass = createEClass(INSTANCE);
		createEAttribute(instanceEClass, INSTANCE__SCENE);
		createEReference(instanceEClass, INSTANCE__OVERRIDES);

		valueOverrideEClass = createEClass(VALUE_OVERRIDE);
		createEAttribute(valueOverrideEClass, VALUE_OVERRIDE__TARGET);
		createEAttribute(valueOverrideEClass, VALUE_OVERRIDE__PART);
		createEAttribute(valueOverrideEClass, VALUE_OVERRIDE__ATTRIBUTE);
		createEAttribute(valueOverrideEClass, VALUE_OVERRIDE__VALUE);

		propertyEClass = createEClass(PROPERTY);
		createEAttribute(propertyEClass, PROPERTY__NAME);

		textPropertyEClass = createEClass(TEXT_PROPERTY);
		createEAttribute(textPropertyEClass, TEXT_PROPERTY__VALUE);

		numberPropertyEClass = createEClass(NUMBER_PROPERTY);
		createEAttribute(numberPropertyEClass, NUMBER_PROPERTY__VALUE);

		wholePropertyEClass = createEClass(WHOLE_PROPERTY);
		createEAttribute(wholePropertyEClass, WHOLE_PROPERTY__VALUE);

		flagPropertyEClass = createEClass(FLAG_PROPERTY);
		createEAttribute(flagPropertyEClass, FLAG_PROPERTY__VALUE);

		colorPropertyEClass = createEClass(COLOR_PROPERTY);
		createEAttribute(colorPropertyEClass, COLOR_PROPERTY__VALUE);

		assetPropertyEClass = createEClass(ASSET_PROPERTY);
		createEAttribute(assetPropertyEClass, ASSET_PROPERTY__VALUE);

		nodePropertyEClass = createEClass(NODE_PROPERTY);
		createEAttribute(nodePropertyEClass, NODE_PROPERTY__VALUE);

		imageCutEClass = createEClass(IMAGE_CUT);
		createEAttribute(imageCutEClass, IMAGE_CUT__IMAGE);
		createEAttribute(imageCutEClass, IMAGE_CUT__CELL_WIDTH);
		createEAttribute(imageCutEClass, IMAGE_CUT__CELL_HEIGHT);
		createEAttribute(imageCutEClass, IMAGE_CUT__MARGIN);
		createEAttribute(imageCutEClass, IMAGE_CUT__SPACING);
		createEReference(imageCutEClass, IMAGE_CUT__FRAMES);

		frameEClass = createEClass(FRAME);
		createEAttribute(frameEClass, FRAME__X);
		createEAttribute(frameEClass, FRAME__Y);
		createEAttribute(frameEClass, FRAME__WIDTH);
		createEAttribute(frameEClass, FRAME__HEIGHT);

		savedStampEClass = createEClass(SAVED_STAMP);
		createEAttribute(savedStampEClass, SAVED_STAMP__NAME);
		createEReference(savedStampEClass, SAVED_STAMP__LAYERS);

		stampLayerEClass = createEClass(STAMP_LAYER);
		createEAttribute(stampLayerEClass, STAMP_LAYER__NAME);
		createEReference(stampLayerEClass, STAMP_LAYER__SLOTS);
		createEAttribute(stampLayerEClass, STAMP_LAYER__CELLS);

		// Create enums
		alignmentEEnum = createEEnum(ALIGNMENT);
		lensEEnum = createEEnum(LENS);
		markerShapeEEnum = createEEnum(MARKER_SHAPE);
		gridShapeEEnum = createEEnum(GRID_SHAPE);
		staggerEEnum = createEEnum(STAGGER);
		renderOrderEEnum = createEEnum(RENDER_ORDER);

		// Create data types
		frameListEDataType = createEDataType(FRAME_LIST);
		pointsEDataType = createEDataType(POINTS);
		nodeRefEDataType = createEDataType(NODE_REF);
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
		spriteEClass.getESuperTypes().add(this.getComponent());
		repeatingImageEClass.getESuperTypes().add(this.getComponent());
		labelEClass.getESuperTypes().add(this.getComponent());
		cameraEClass.getESuperTypes().add(this.getComponent());
		markerEClass.getESuperTypes().add(this.getComponent());
		instanceEClass.getESuperTypes().add(this.getComponent());
		textPropertyEClass.getESuperTypes().add(this.getProperty());
		numberPropertyEClass.getESuperTypes().add(this.getProperty());
		wholePropertyEClass.getESuperTypes().add(this.getProperty());
		flagPropertyEClass.getESuperTypes().add(this.getProperty());
		colorPropertyEClass.getESuperTypes().add(this.getProperty());
		assetPropertyEClass.getESuperTypes().add(this.getProperty());
		nodePropertyEClass.getESuperTypes().add(this.getProperty());

		// Initialize classes and features; add operations and parameters
		initEClass(documentEClass, Document.class, "Document", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);

		initEClass(projectEClass, Project.class, "Project", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getProject_Name(), ecorePackage.getEString(), "name", "", 0, 1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getProject_StartScene(), this.getAssetPath(), "startScene", null, 0, 1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getProject_Images(), this.getImageCut(), null, "images", null, 0, -1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getProject_Stamps(), this.getSavedStamp(), null, "stamps", null, 0, -1, Project.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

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
		initEAttribute(getNode_ParallaxX(), ecorePackage.getEDouble(), "parallaxX", "1", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_ParallaxY(), ecorePackage.getEDouble(), "parallaxY", "1", 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_SortByY(), ecorePackage.getEBoolean(), "sortByY", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getNode_Tags(), ecorePackage.getEString(), "tags", null, 0, -1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_Material(), this.getMaterial(), null, "material", null, 0, 1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getNode_Properties(), this.getProperty(), null, "properties", null, 0, -1, Node.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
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
		initEReference(getSheet_Tiles(), this.getTile(), null, "tiles", null, 0, -1, Sheet.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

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

		initEClass(tileEClass, Tile.class, "Tile", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTile_Address(), ecorePackage.getEInt(), "address", null, 1, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_Priority(), ecorePackage.getEDouble(), "priority", "1", 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getTile_SortOffset(), ecorePackage.getEInt(), "sortOffset", null, 0, 1, Tile.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(materialEClass, Material.class, "Material", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getMaterial_Texture(), this.getAssetPath(), "texture", null, 0, 1, Material.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMaterial_Columns(), ecorePackage.getEInt(), "columns", null, 0, 1, Material.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMaterial_Rows(), ecorePackage.getEInt(), "rows", null, 0, 1, Material.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMaterial_Smooth(), ecorePackage.getEBoolean(), "smooth", null, 0, 1, Material.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(spriteEClass, Sprite.class, "Sprite", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getSprite_Frame(), ecorePackage.getEInt(), "frame", null, 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_PivotX(), ecorePackage.getEDouble(), "pivotX", "0.5", 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_PivotY(), ecorePackage.getEDouble(), "pivotY", "0.5", 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_FlipX(), ecorePackage.getEBoolean(), "flipX", null, 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_FlipY(), ecorePackage.getEBoolean(), "flipY", null, 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getSprite_Playing(), ecorePackage.getEString(), "playing", "", 0, 1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getSprite_Animations(), this.getAnimation(), null, "animations", null, 0, -1, Sprite.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(animationEClass, Animation.class, "Animation", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getAnimation_Name(), ecorePackage.getEString(), "name", "", 0, 1, Animation.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimation_Frames(), this.getFrameList(), "frames", "0", 0, 1, Animation.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimation_Rate(), ecorePackage.getEDouble(), "rate", "8", 0, 1, Animation.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getAnimation_Loop(), ecorePackage.getEBoolean(), "loop", "true", 0, 1, Animation.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(repeatingImageEClass, RepeatingImage.class, "RepeatingImage", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getRepeatingImage_RepeatX(), ecorePackage.getEBoolean(), "repeatX", "true", 0, 1, RepeatingImage.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getRepeatingImage_RepeatY(), ecorePackage.getEBoolean(), "repeatY", "true", 0, 1, RepeatingImage.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(labelEClass, Label.class, "Label", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getLabel_Text(), ecorePackage.getEString(), "text", "Text", 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_Font(), this.getAssetPath(), "font", null, 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_Size(), ecorePackage.getEInt(), "size", "16", 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getLabel_Align(), this.getAlignment(), "align", null, 0, 1, Label.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(cameraEClass, Camera.class, "Camera", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getCamera_Projection(), this.getLens(), "projection", null, 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_OrthoHeight(), ecorePackage.getEDouble(), "orthoHeight", "12", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_FovY(), ecorePackage.getEDouble(), "fovY", "60", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getCamera_Active(), ecorePackage.getEBoolean(), "active", "true", 0, 1, Camera.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(markerEClass, Marker.class, "Marker", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getMarker_Shape(), this.getMarkerShape(), "shape", null, 0, 1, Marker.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMarker_Width(), ecorePackage.getEDouble(), "width", "1", 0, 1, Marker.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMarker_Height(), ecorePackage.getEDouble(), "height", "1", 0, 1, Marker.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getMarker_Points(), this.getPoints(), "points", "-1,-1 1,-1 0,1", 0, 1, Marker.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(instanceEClass, Instance.class, "Instance", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getInstance_Scene(), this.getAssetPath(), "scene", null, 0, 1, Instance.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getInstance_Overrides(), this.getValueOverride(), null, "overrides", null, 0, -1, Instance.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(valueOverrideEClass, ValueOverride.class, "ValueOverride", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getValueOverride_Target(), ecorePackage.getEString(), "target", null, 1, 1, ValueOverride.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getValueOverride_Part(), ecorePackage.getEString(), "part", "", 0, 1, ValueOverride.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getValueOverride_Attribute(), ecorePackage.getEString(), "attribute", null, 1, 1, ValueOverride.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getValueOverride_Value(), ecorePackage.getEString(), "value", null, 0, 1, ValueOverride.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(propertyEClass, Property.class, "Property", IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getProperty_Name(), ecorePackage.getEString(), "name", "", 0, 1, Property.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(textPropertyEClass, TextProperty.class, "TextProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getTextProperty_Value(), ecorePackage.getEString(), "value", "", 0, 1, TextProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(numberPropertyEClass, NumberProperty.class, "NumberProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getNumberProperty_Value(), ecorePackage.getEDouble(), "value", null, 0, 1, NumberProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(wholePropertyEClass, WholeProperty.class, "WholeProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getWholeProperty_Value(), ecorePackage.getEInt(), "value", null, 0, 1, WholeProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(flagPropertyEClass, FlagProperty.class, "FlagProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getFlagProperty_Value(), ecorePackage.getEBoolean(), "value", null, 0, 1, FlagProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(colorPropertyEClass, ColorProperty.class, "ColorProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getColorProperty_Value(), this.getRgba(), "value", "#ffffff", 0, 1, ColorProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(assetPropertyEClass, AssetProperty.class, "AssetProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getAssetProperty_Value(), this.getAssetPath(), "value", null, 0, 1, AssetProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(nodePropertyEClass, NodeProperty.class, "NodeProperty", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getNodeProperty_Value(), this.getNodeRef(), "value", null, 0, 1, NodeProperty.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(imageCutEClass, ImageCut.class, "ImageCut", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getImageCut_Image(), this.getAssetPath(), "image", null, 1, 1, ImageCut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getImageCut_CellWidth(), ecorePackage.getEInt(), "cellWidth", null, 0, 1, ImageCut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getImageCut_CellHeight(), ecorePackage.getEInt(), "cellHeight", null, 0, 1, ImageCut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getImageCut_Margin(), ecorePackage.getEInt(), "margin", null, 0, 1, ImageCut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getImageCut_Spacing(), ecorePackage.getEInt(), "spacing", null, 0, 1, ImageCut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getImageCut_Frames(), this.getFrame(), null, "frames", null, 0, -1, ImageCut.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(frameEClass, Frame.class, "Frame", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getFrame_X(), ecorePackage.getEInt(), "x", null, 0, 1, Frame.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFrame_Y(), ecorePackage.getEInt(), "y", null, 0, 1, Frame.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFrame_Width(), ecorePackage.getEInt(), "width", "1", 1, 1, Frame.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getFrame_Height(), ecorePackage.getEInt(), "height", "1", 1, 1, Frame.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(savedStampEClass, SavedStamp.class, "SavedStamp", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getSavedStamp_Name(), ecorePackage.getEString(), "name", "", 0, 1, SavedStamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getSavedStamp_Layers(), this.getStampLayer(), null, "layers", null, 0, -1, SavedStamp.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		initEClass(stampLayerEClass, StampLayer.class, "StampLayer", !IS_ABSTRACT, !IS_INTERFACE, IS_GENERATED_INSTANCE_CLASS);
		initEAttribute(getStampLayer_Name(), ecorePackage.getEString(), "name", "", 0, 1, StampLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEReference(getStampLayer_Slots(), this.getSlot(), null, "slots", null, 0, -1, StampLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, IS_COMPOSITE, !IS_RESOLVE_PROXIES, !IS_UNSETTABLE, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);
		initEAttribute(getStampLayer_Cells(), this.getCellGrid(), "cells", "", 0, 1, StampLayer.class, !IS_TRANSIENT, !IS_VOLATILE, IS_CHANGEABLE, !IS_UNSETTABLE, !IS_ID, IS_UNIQUE, !IS_DERIVED, IS_ORDERED);

		// Initialize enums and add enum literals
		initEEnum(alignmentEEnum, Alignment.class, "Alignment");
		addEEnumLiteral(alignmentEEnum, Alignment.LEFT);
		addEEnumLiteral(alignmentEEnum, Alignment.CENTER);
		addEEnumLiteral(alignmentEEnum, Alignment.RIGHT);

		initEEnum(lensEEnum, Lens.class, "Lens");
		addEEnumLiteral(lensEEnum, Lens.ORTHOGRAPHIC);
		addEEnumLiteral(lensEEnum, Lens.PERSPECTIVE);

		initEEnum(markerShapeEEnum, MarkerShape.class, "MarkerShape");
		addEEnumLiteral(markerShapeEEnum, MarkerShape.POINT);
		addEEnumLiteral(markerShapeEEnum, MarkerShape.RECTANGLE);
		addEEnumLiteral(markerShapeEEnum, MarkerShape.ELLIPSE);
		addEEnumLiteral(markerShapeEEnum, MarkerShape.POLYGON);
		addEEnumLiteral(markerShapeEEnum, MarkerShape.POLYLINE);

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
		initEDataType(frameListEDataType, FrameList.class, "FrameList", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(pointsEDataType, Points.class, "Points", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(nodeRefEDataType, NodeRef.class, "NodeRef", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(assetPathEDataType, AssetPath.class, "AssetPath", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(rgbaEDataType, Rgba.class, "Rgba", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(cellRectEDataType, CellRect.class, "CellRect", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(cellGridEDataType, CellGrid.class, "CellGrid", IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);
		initEDataType(xmlElementEDataType, XmlElement.class, "XmlElement", !IS_SERIALIZABLE, !IS_GENERATED_INSTANCE_CLASS);

		// Create resource
		createResource(eNS_URI);

		// Create annotations
		// asset
		createAssetAnnotations();
		// range
		createRangeAnnotations();
	}

	/**
	 * Initializes the annotations for <b>asset</b>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected void createAssetAnnotations() {
		String source = "asset";
		addAnnotation
		  (getProject_StartScene(),
		   source,
		   new String[] {
			   "extensions", "scene"
		   });
		addAnnotation
		  (getTilemap_Tileset(),
		   source,
		   new String[] {
			   "extensions", "tileset"
		   });
		addAnnotation
		  (getGridSheet_Image(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp"
		   });
		addAnnotation
		  (getPicture_Image(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp"
		   });
		addAnnotation
		  (getMaterial_Texture(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp"
		   });
		addAnnotation
		  (getLabel_Font(),
		   source,
		   new String[] {
			   "extensions", "ttf otf fnt"
		   });
		addAnnotation
		  (getInstance_Scene(),
		   source,
		   new String[] {
			   "extensions", "scene"
		   });
		addAnnotation
		  (getImageCut_Image(),
		   source,
		   new String[] {
			   "extensions", "png jpg jpeg gif bmp"
		   });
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
			   "max", "1000000000",
			   "step", "1"
		   });
		addAnnotation
		  (getNode_ScaleX(),
		   source,
		   new String[] {
			   "min", "-1000000",
			   "max", "1000000",
			   "step", "0.01"
		   });
		addAnnotation
		  (getNode_ScaleY(),
		   source,
		   new String[] {
			   "min", "-1000000",
			   "max", "1000000",
			   "step", "0.01"
		   });
		addAnnotation
		  (getNode_Opacity(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1",
			   "step", "0.01"
		   });
		addAnnotation
		  (getNode_ParallaxX(),
		   source,
		   new String[] {
			   "min", "-100",
			   "max", "100",
			   "step", "0.01"
		   });
		addAnnotation
		  (getNode_ParallaxY(),
		   source,
		   new String[] {
			   "min", "-100",
			   "max", "100",
			   "step", "0.01"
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
		addAnnotation
		  (getTile_Address(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getTile_Priority(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1000000"
		   });
		addAnnotation
		  (getTile_SortOffset(),
		   source,
		   new String[] {
			   "min", "-16",
			   "max", "16"
		   });
		addAnnotation
		  (getMaterial_Columns(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "256"
		   });
		addAnnotation
		  (getMaterial_Rows(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "256"
		   });
		addAnnotation
		  (getSprite_Frame(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "65535"
		   });
		addAnnotation
		  (getSprite_PivotX(),
		   source,
		   new String[] {
			   "min", "-100",
			   "max", "100",
			   "step", "0.01"
		   });
		addAnnotation
		  (getSprite_PivotY(),
		   source,
		   new String[] {
			   "min", "-100",
			   "max", "100",
			   "step", "0.01"
		   });
		addAnnotation
		  (getAnimation_Rate(),
		   source,
		   new String[] {
			   "min", "0.01",
			   "max", "1000"
		   });
		addAnnotation
		  (getLabel_Size(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "512"
		   });
		addAnnotation
		  (getCamera_OrthoHeight(),
		   source,
		   new String[] {
			   "min", "0.001",
			   "max", "1000000"
		   });
		addAnnotation
		  (getCamera_FovY(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "179",
			   "step", "1"
		   });
		addAnnotation
		  (getMarker_Width(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1000000"
		   });
		addAnnotation
		  (getMarker_Height(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "1000000"
		   });
		addAnnotation
		  (getImageCut_CellWidth(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getImageCut_CellHeight(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getImageCut_Margin(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getImageCut_Spacing(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "4096"
		   });
		addAnnotation
		  (getFrame_X(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "16384"
		   });
		addAnnotation
		  (getFrame_Y(),
		   source,
		   new String[] {
			   "min", "0",
			   "max", "16384"
		   });
		addAnnotation
		  (getFrame_Width(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "16384"
		   });
		addAnnotation
		  (getFrame_Height(),
		   source,
		   new String[] {
			   "min", "1",
			   "max", "16384"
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
		 * The meta object literal for the '<em><b>Images</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PROJECT__IMAGES = eINSTANCE.getProject_Images();

		/**
		 * The meta object literal for the '<em><b>Stamps</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference PROJECT__STAMPS = eINSTANCE.getProject_Stamps();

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
		 * The meta object literal for the '<em><b>Parallax X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__PARALLAX_X = eINSTANCE.getNode_ParallaxX();

		/**
		 * The meta object literal for the '<em><b>Parallax Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__PARALLAX_Y = eINSTANCE.getNode_ParallaxY();

		/**
		 * The meta object literal for the '<em><b>Sort By Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__SORT_BY_Y = eINSTANCE.getNode_SortByY();

		/**
		 * The meta object literal for the '<em><b>Tags</b></em>' attribute list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE__TAGS = eINSTANCE.getNode_Tags();

		/**
		 * The meta object literal for the '<em><b>Material</b></em>' containment reference feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__MATERIAL = eINSTANCE.getNode_Material();

		/**
		 * The meta object literal for the '<em><b>Properties</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference NODE__PROPERTIES = eINSTANCE.getNode_Properties();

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
		 * The meta object literal for the '<em><b>Tiles</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SHEET__TILES = eINSTANCE.getSheet_Tiles();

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
		 * The meta object literal for the '{@link org.tilewright.model.Tile <em>Tile</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Tile
		 * @see org.tilewright.model.ModelPackage#getTile()
		 * @generated
		 */
		public static final EClass TILE = eINSTANCE.getTile();

		/**
		 * The meta object literal for the '<em><b>Address</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__ADDRESS = eINSTANCE.getTile_Address();

		/**
		 * The meta object literal for the '<em><b>Priority</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__PRIORITY = eINSTANCE.getTile_Priority();

		/**
		 * The meta object literal for the '<em><b>Sort Offset</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TILE__SORT_OFFSET = eINSTANCE.getTile_SortOffset();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Material <em>Material</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Material
		 * @see org.tilewright.model.ModelPackage#getMaterial()
		 * @generated
		 */
		public static final EClass MATERIAL = eINSTANCE.getMaterial();

		/**
		 * The meta object literal for the '<em><b>Texture</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MATERIAL__TEXTURE = eINSTANCE.getMaterial_Texture();

		/**
		 * The meta object literal for the '<em><b>Columns</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MATERIAL__COLUMNS = eINSTANCE.getMaterial_Columns();

		/**
		 * The meta object literal for the '<em><b>Rows</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MATERIAL__ROWS = eINSTANCE.getMaterial_Rows();

		/**
		 * The meta object literal for the '<em><b>Smooth</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MATERIAL__SMOOTH = eINSTANCE.getMaterial_Smooth();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Sprite <em>Sprite</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Sprite
		 * @see org.tilewright.model.ModelPackage#getSprite()
		 * @generated
		 */
		public static final EClass SPRITE = eINSTANCE.getSprite();

		/**
		 * The meta object literal for the '<em><b>Frame</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__FRAME = eINSTANCE.getSprite_Frame();

		/**
		 * The meta object literal for the '<em><b>Pivot X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__PIVOT_X = eINSTANCE.getSprite_PivotX();

		/**
		 * The meta object literal for the '<em><b>Pivot Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__PIVOT_Y = eINSTANCE.getSprite_PivotY();

		/**
		 * The meta object literal for the '<em><b>Flip X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__FLIP_X = eINSTANCE.getSprite_FlipX();

		/**
		 * The meta object literal for the '<em><b>Flip Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__FLIP_Y = eINSTANCE.getSprite_FlipY();

		/**
		 * The meta object literal for the '<em><b>Playing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SPRITE__PLAYING = eINSTANCE.getSprite_Playing();

		/**
		 * The meta object literal for the '<em><b>Animations</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SPRITE__ANIMATIONS = eINSTANCE.getSprite_Animations();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Animation <em>Animation</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Animation
		 * @see org.tilewright.model.ModelPackage#getAnimation()
		 * @generated
		 */
		public static final EClass ANIMATION = eINSTANCE.getAnimation();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATION__NAME = eINSTANCE.getAnimation_Name();

		/**
		 * The meta object literal for the '<em><b>Frames</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATION__FRAMES = eINSTANCE.getAnimation_Frames();

		/**
		 * The meta object literal for the '<em><b>Rate</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATION__RATE = eINSTANCE.getAnimation_Rate();

		/**
		 * The meta object literal for the '<em><b>Loop</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ANIMATION__LOOP = eINSTANCE.getAnimation_Loop();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.RepeatingImage <em>Repeating Image</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.RepeatingImage
		 * @see org.tilewright.model.ModelPackage#getRepeatingImage()
		 * @generated
		 */
		public static final EClass REPEATING_IMAGE = eINSTANCE.getRepeatingImage();

		/**
		 * The meta object literal for the '<em><b>Repeat X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute REPEATING_IMAGE__REPEAT_X = eINSTANCE.getRepeatingImage_RepeatX();

		/**
		 * The meta object literal for the '<em><b>Repeat Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute REPEATING_IMAGE__REPEAT_Y = eINSTANCE.getRepeatingImage_RepeatY();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Label <em>Label</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Label
		 * @see org.tilewright.model.ModelPackage#getLabel()
		 * @generated
		 */
		public static final EClass LABEL = eINSTANCE.getLabel();

		/**
		 * The meta object literal for the '<em><b>Text</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__TEXT = eINSTANCE.getLabel_Text();

		/**
		 * The meta object literal for the '<em><b>Font</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__FONT = eINSTANCE.getLabel_Font();

		/**
		 * The meta object literal for the '<em><b>Size</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__SIZE = eINSTANCE.getLabel_Size();

		/**
		 * The meta object literal for the '<em><b>Align</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute LABEL__ALIGN = eINSTANCE.getLabel_Align();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Camera <em>Camera</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Camera
		 * @see org.tilewright.model.ModelPackage#getCamera()
		 * @generated
		 */
		public static final EClass CAMERA = eINSTANCE.getCamera();

		/**
		 * The meta object literal for the '<em><b>Projection</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__PROJECTION = eINSTANCE.getCamera_Projection();

		/**
		 * The meta object literal for the '<em><b>Ortho Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__ORTHO_HEIGHT = eINSTANCE.getCamera_OrthoHeight();

		/**
		 * The meta object literal for the '<em><b>Fov Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__FOV_Y = eINSTANCE.getCamera_FovY();

		/**
		 * The meta object literal for the '<em><b>Active</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute CAMERA__ACTIVE = eINSTANCE.getCamera_Active();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Marker <em>Marker</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Marker
		 * @see org.tilewright.model.ModelPackage#getMarker()
		 * @generated
		 */
		public static final EClass MARKER = eINSTANCE.getMarker();

		/**
		 * The meta object literal for the '<em><b>Shape</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MARKER__SHAPE = eINSTANCE.getMarker_Shape();

		/**
		 * The meta object literal for the '<em><b>Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MARKER__WIDTH = eINSTANCE.getMarker_Width();

		/**
		 * The meta object literal for the '<em><b>Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MARKER__HEIGHT = eINSTANCE.getMarker_Height();

		/**
		 * The meta object literal for the '<em><b>Points</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute MARKER__POINTS = eINSTANCE.getMarker_Points();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Instance <em>Instance</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Instance
		 * @see org.tilewright.model.ModelPackage#getInstance()
		 * @generated
		 */
		public static final EClass INSTANCE = eINSTANCE.getInstance();

		/**
		 * The meta object literal for the '<em><b>Scene</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute INSTANCE__SCENE = eINSTANCE.getInstance_Scene();

		/**
		 * The meta object literal for the '<em><b>Overrides</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference INSTANCE__OVERRIDES = eINSTANCE.getInstance_Overrides();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.ValueOverride <em>Value Override</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.ValueOverride
		 * @see org.tilewright.model.ModelPackage#getValueOverride()
		 * @generated
		 */
		public static final EClass VALUE_OVERRIDE = eINSTANCE.getValueOverride();

		/**
		 * The meta object literal for the '<em><b>Target</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VALUE_OVERRIDE__TARGET = eINSTANCE.getValueOverride_Target();

		/**
		 * The meta object literal for the '<em><b>Part</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VALUE_OVERRIDE__PART = eINSTANCE.getValueOverride_Part();

		/**
		 * The meta object literal for the '<em><b>Attribute</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VALUE_OVERRIDE__ATTRIBUTE = eINSTANCE.getValueOverride_Attribute();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute VALUE_OVERRIDE__VALUE = eINSTANCE.getValueOverride_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Property <em>Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Property
		 * @see org.tilewright.model.ModelPackage#getProperty()
		 * @generated
		 */
		public static final EClass PROPERTY = eINSTANCE.getProperty();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute PROPERTY__NAME = eINSTANCE.getProperty_Name();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.TextProperty <em>Text Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.TextProperty
		 * @see org.tilewright.model.ModelPackage#getTextProperty()
		 * @generated
		 */
		public static final EClass TEXT_PROPERTY = eINSTANCE.getTextProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute TEXT_PROPERTY__VALUE = eINSTANCE.getTextProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.NumberProperty <em>Number Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.NumberProperty
		 * @see org.tilewright.model.ModelPackage#getNumberProperty()
		 * @generated
		 */
		public static final EClass NUMBER_PROPERTY = eINSTANCE.getNumberProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NUMBER_PROPERTY__VALUE = eINSTANCE.getNumberProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.WholeProperty <em>Whole Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.WholeProperty
		 * @see org.tilewright.model.ModelPackage#getWholeProperty()
		 * @generated
		 */
		public static final EClass WHOLE_PROPERTY = eINSTANCE.getWholeProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute WHOLE_PROPERTY__VALUE = eINSTANCE.getWholeProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.FlagProperty <em>Flag Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.FlagProperty
		 * @see org.tilewright.model.ModelPackage#getFlagProperty()
		 * @generated
		 */
		public static final EClass FLAG_PROPERTY = eINSTANCE.getFlagProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FLAG_PROPERTY__VALUE = eINSTANCE.getFlagProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.ColorProperty <em>Color Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.ColorProperty
		 * @see org.tilewright.model.ModelPackage#getColorProperty()
		 * @generated
		 */
		public static final EClass COLOR_PROPERTY = eINSTANCE.getColorProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute COLOR_PROPERTY__VALUE = eINSTANCE.getColorProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.AssetProperty <em>Asset Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.AssetProperty
		 * @see org.tilewright.model.ModelPackage#getAssetProperty()
		 * @generated
		 */
		public static final EClass ASSET_PROPERTY = eINSTANCE.getAssetProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute ASSET_PROPERTY__VALUE = eINSTANCE.getAssetProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.NodeProperty <em>Node Property</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.NodeProperty
		 * @see org.tilewright.model.ModelPackage#getNodeProperty()
		 * @generated
		 */
		public static final EClass NODE_PROPERTY = eINSTANCE.getNodeProperty();

		/**
		 * The meta object literal for the '<em><b>Value</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute NODE_PROPERTY__VALUE = eINSTANCE.getNodeProperty_Value();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.ImageCut <em>Image Cut</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.ImageCut
		 * @see org.tilewright.model.ModelPackage#getImageCut()
		 * @generated
		 */
		public static final EClass IMAGE_CUT = eINSTANCE.getImageCut();

		/**
		 * The meta object literal for the '<em><b>Image</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute IMAGE_CUT__IMAGE = eINSTANCE.getImageCut_Image();

		/**
		 * The meta object literal for the '<em><b>Cell Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute IMAGE_CUT__CELL_WIDTH = eINSTANCE.getImageCut_CellWidth();

		/**
		 * The meta object literal for the '<em><b>Cell Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute IMAGE_CUT__CELL_HEIGHT = eINSTANCE.getImageCut_CellHeight();

		/**
		 * The meta object literal for the '<em><b>Margin</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute IMAGE_CUT__MARGIN = eINSTANCE.getImageCut_Margin();

		/**
		 * The meta object literal for the '<em><b>Spacing</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute IMAGE_CUT__SPACING = eINSTANCE.getImageCut_Spacing();

		/**
		 * The meta object literal for the '<em><b>Frames</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference IMAGE_CUT__FRAMES = eINSTANCE.getImageCut_Frames();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Frame <em>Frame</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Frame
		 * @see org.tilewright.model.ModelPackage#getFrame()
		 * @generated
		 */
		public static final EClass FRAME = eINSTANCE.getFrame();

		/**
		 * The meta object literal for the '<em><b>X</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FRAME__X = eINSTANCE.getFrame_X();

		/**
		 * The meta object literal for the '<em><b>Y</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FRAME__Y = eINSTANCE.getFrame_Y();

		/**
		 * The meta object literal for the '<em><b>Width</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FRAME__WIDTH = eINSTANCE.getFrame_Width();

		/**
		 * The meta object literal for the '<em><b>Height</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute FRAME__HEIGHT = eINSTANCE.getFrame_Height();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.SavedStamp <em>Saved Stamp</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.SavedStamp
		 * @see org.tilewright.model.ModelPackage#getSavedStamp()
		 * @generated
		 */
		public static final EClass SAVED_STAMP = eINSTANCE.getSavedStamp();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute SAVED_STAMP__NAME = eINSTANCE.getSavedStamp_Name();

		/**
		 * The meta object literal for the '<em><b>Layers</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference SAVED_STAMP__LAYERS = eINSTANCE.getSavedStamp_Layers();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.StampLayer <em>Stamp Layer</em>}' class.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.StampLayer
		 * @see org.tilewright.model.ModelPackage#getStampLayer()
		 * @generated
		 */
		public static final EClass STAMP_LAYER = eINSTANCE.getStampLayer();

		/**
		 * The meta object literal for the '<em><b>Name</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STAMP_LAYER__NAME = eINSTANCE.getStampLayer_Name();

		/**
		 * The meta object literal for the '<em><b>Slots</b></em>' containment reference list feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EReference STAMP_LAYER__SLOTS = eINSTANCE.getStampLayer_Slots();

		/**
		 * The meta object literal for the '<em><b>Cells</b></em>' attribute feature.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @generated
		 */
		public static final EAttribute STAMP_LAYER__CELLS = eINSTANCE.getStampLayer_Cells();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Alignment <em>Alignment</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Alignment
		 * @see org.tilewright.model.ModelPackage#getAlignment()
		 * @generated
		 */
		public static final EEnum ALIGNMENT = eINSTANCE.getAlignment();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.Lens <em>Lens</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.Lens
		 * @see org.tilewright.model.ModelPackage#getLens()
		 * @generated
		 */
		public static final EEnum LENS = eINSTANCE.getLens();

		/**
		 * The meta object literal for the '{@link org.tilewright.model.MarkerShape <em>Marker Shape</em>}' enum.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.MarkerShape
		 * @see org.tilewright.model.ModelPackage#getMarkerShape()
		 * @generated
		 */
		public static final EEnum MARKER_SHAPE = eINSTANCE.getMarkerShape();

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
		 * The meta object literal for the '<em>Frame List</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.values.FrameList
		 * @see org.tilewright.model.ModelPackage#getFrameList()
		 * @generated
		 */
		public static final EDataType FRAME_LIST = eINSTANCE.getFrameList();

		/**
		 * The meta object literal for the '<em>Points</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.values.Points
		 * @see org.tilewright.model.ModelPackage#getPoints()
		 * @generated
		 */
		public static final EDataType POINTS = eINSTANCE.getPoints();

		/**
		 * The meta object literal for the '<em>Node Ref</em>' data type.
		 * <!-- begin-user-doc -->
		 * <!-- end-user-doc -->
		 * @see org.tilewright.model.values.NodeRef
		 * @see org.tilewright.model.ModelPackage#getNodeRef()
		 * @generated
		 */
		public static final EDataType NODE_REF = eINSTANCE.getNodeRef();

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
